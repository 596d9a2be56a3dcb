#include "wordmonger/lexicon/pack.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/packed_format.hpp"

namespace parlor::wordmonger {
namespace {

using Buffer = std::vector<std::uint8_t>;
using Sections = std::array<Buffer, packed::SectionCount>;

using packed::append_number;

/// Writes a trie from the leaves up, and each distinct node only once: that is what shares suffixes.
class TrieWriter {
public:
    explicit TrieWriter(Sections& sections) : sections_(sections) {}

    /// The node for `words`, which are sorted and agree in their first `depth` letters.
    std::uint32_t write(std::span<const std::string_view> words, std::size_t depth) {
        const bool ends_word = !words.empty() && words.front().size() == depth;
        Shape shape{ends_word ? packed::ends_word_bit : 0, {}};
        for (auto first = words.begin() + (ends_word ? 1 : 0); first != words.end();) {
            const char letter = (*first)[depth];
            const auto last = std::find_if(first, words.end(),
                                           [&](std::string_view word) { return word[depth] != letter; });
            const auto skipped = static_cast<std::uint32_t>(first - words.begin());
            shape.first |= 1U << (letter - 'a');
            shape.second.push_back(skipped << packed::target_bits | write({first, last}, depth + 1));
            first = last;
        }
        return intern(shape);
    }

    std::size_t node_count() const { return known_.size(); }

private:
    /// A node's bits and its edges.
    using Shape = std::pair<std::uint32_t, std::vector<std::uint32_t>>;

    std::uint32_t intern(const Shape& shape) {
        const auto [entry, is_new] = known_.try_emplace(shape, static_cast<std::uint32_t>(known_.size()));
        if (is_new) {
            append_number(sections_[packed::Nodes], shape.first);
            append_number(sections_[packed::Nodes], sections_[packed::Edges].size() / packed::number_bytes);
            for (const std::uint32_t edge : shape.second) {
                append_number(sections_[packed::Edges], edge);
            }
        }
        return entry->second;
    }

    Sections& sections_;
    std::map<Shape, std::uint32_t> known_;
};

Result<void> write_trie(const WordTable& words, Sections& sections) {
    std::vector<std::string_view> spellings;
    for (const auto& [word, info] : words) {
        if (!has_word_shape(word)) {
            return fail("\"{}\" is not {} to {} lower-case letters", word, shortest_word, longest_word);
        }
        spellings.emplace_back(word);
    }
    TrieWriter writer(sections);
    writer.write(spellings, 0);
    if (words.size() > packed::max_words || writer.node_count() > packed::max_nodes) {
        return fail("{} words in {} nodes are more than a lexicon can hold", words.size(),
                    writer.node_count());
    }
    return {};
}

Result<void> write_infos(const WordTable& words, Sections& sections) {
    for (const auto& [word, info] : words) {
        if (info.quality_tenths < 0 || info.quality_tenths >= packed::offensive_bit || info.scowl_size < 0 ||
            info.scowl_size >= packed::suggestible_bit) {
            return fail("the quality or size of \"{}\" is out of range", word);
        }
        const int flag = info.suggestible ? packed::suggestible_bit : 0;
        sections[packed::Infos].push_back(
            static_cast<std::uint8_t>(info.quality_tenths | (info.offensive ? packed::offensive_bit : 0)));
        sections[packed::Infos].push_back(static_cast<std::uint8_t>(info.scowl_size | flag));
    }
    return {};
}

Result<void> write_bonus(const WordTable& words, const WordSet& bonus_words, Sections& sections) {
    Buffer& bonus = sections[packed::Bonus];
    for (const std::string& word : bonus_words) {
        if (!words.contains(word)) {
            return fail("the bonus word \"{}\" is not in the lexicon", word);
        }
        bonus.insert(bonus.end(), word.begin(), word.end());
        bonus.resize(bonus.size() + longest_word - word.size());
    }
    return {};
}

Buffer with_header(const Sections& sections) {
    Buffer body;
    for (const Buffer& section : sections) {
        append_number(body, section.size());
    }
    for (const Buffer& section : sections) {
        body.insert(body.end(), section.begin(), section.end());
    }
    const std::uint64_t checksum = packed::checksum(body);
    Buffer bytes;
    append_number(bytes, packed::signature);
    append_number(bytes, checksum);
    append_number(bytes, checksum >> 32);
    bytes.insert(bytes.end(), body.begin(), body.end());
    return bytes;
}

}  // namespace

Result<std::vector<std::uint8_t>> pack_lexicon(const WordTable& words, const WordSet& bonus_words) {
    Sections sections;
    return write_trie(words, sections)
        .and_then([&] { return write_infos(words, sections); })
        .and_then([&] { return write_bonus(words, bonus_words, sections); })
        .map([&] { return with_header(sections); });
}

}  // namespace parlor::wordmonger
