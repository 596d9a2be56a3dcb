#include "wordmonger/lexicon/packed_lexicon.hpp"

#include <algorithm>
#include <bit>

#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {

/// What `spell` carries down the trie.
struct PackedLexicon::Search {
    LetterCounts letters;
    const Visitor& visit;
    std::array<char, longest_word> word{};
};

Result<PackedLexicon> PackedLexicon::load(std::span<const std::uint8_t> bytes, int edition,
                                          WordLanguage language) {
    PackedLexicon lexicon;
    lexicon.edition_ = edition;
    lexicon.language_ = language;
    return lexicon.read_sections(bytes)
        .and_then([&] { return lexicon.check_trie(); })
        .and_then([&] { return lexicon.read_bonus_words(); })
        .map([&] {
            lexicon.index_letters_ahead();
            return std::move(lexicon);
        });
}

Result<void> PackedLexicon::read_sections(packed::Bytes bytes) {
    if (bytes.size() < packed::header_bytes || packed::read_number(bytes, 0) != packed::signature) {
        return fail("not a lexicon: the header is missing");
    }
    fingerprint_ = packed::read_number(bytes, packed::checksum_offset) |
                   std::uint64_t{packed::read_number(bytes, packed::checksum_offset + packed::number_bytes)}
                       << 32;
    if (fingerprint_ != packed::checksum(bytes.subspan(packed::lengths_offset))) {
        return fail("damaged lexicon: the checksum does not match");
    }
    constexpr std::array<std::size_t, packed::SectionCount> bytes_per_record{
        packed::node_bytes, packed::number_bytes, packed::info_bytes, longest_word};
    packed::Bytes rest = bytes.subspan(packed::header_bytes);
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        const std::size_t length =
            packed::read_number(bytes, packed::lengths_offset + i * packed::number_bytes);
        if (length > rest.size() || length % bytes_per_record[i] != 0) {
            return fail("damaged lexicon: section {} has a wrong length", i + 1);
        }
        sections_[i] = rest.first(length);
        rest = rest.subspan(length);
    }
    if (!rest.empty()) {
        return fail("damaged lexicon: {} bytes follow the last section", rest.size());
    }
    return {};
}

Result<void> PackedLexicon::check_trie() const {
    struct Subtree {
        std::size_t words = 0;
        int height = 0;
    };
    const std::size_t edge_count = sections_[packed::Edges].size() / packed::number_bytes;
    std::vector<Subtree> subtrees(node_count());
    for (std::uint32_t node = 0; node < subtrees.size(); ++node) {
        const std::uint32_t letters = bits_of(node) & packed::letter_bits;
        if (std::uint64_t{first_edge_of(node)} + std::popcount(letters) > edge_count) {
            return fail("damaged lexicon: node {} has edges that do not exist", node);
        }
        Subtree& subtree = subtrees[node];
        subtree.words = (bits_of(node) & packed::ends_word_bit) != 0 ? 1 : 0;
        for (std::uint32_t rest = letters; rest != 0; rest &= rest - 1) {
            const Place child = follow({node, 0}, std::countr_zero(rest));
            if (child.node >= node || child.rank != subtree.words) {
                return fail("damaged lexicon: node {} has a wrong edge", node);
            }
            subtree.words += subtrees[child.node].words;
            subtree.height = std::max(subtree.height, subtrees[child.node].height + 1);
        }
    }
    if (subtrees.empty() || subtrees.back().words != word_count() || subtrees.back().height > longest_word) {
        return fail("damaged lexicon: the trie does not hold {} playable words", word_count());
    }
    return {};
}

Result<void> PackedLexicon::read_bonus_words() {
    const packed::Bytes bytes = sections_[packed::Bonus];
    for (std::size_t at = 0; at < bytes.size(); at += longest_word) {
        const std::string_view padded(reinterpret_cast<const char*>(&bytes[at]), longest_word);
        bonus_words_.push_back(padded.substr(0, padded.find('\0')));
        if (!rank(bonus_words_.back())) {
            return fail("damaged lexicon: bonus word {} is not a word", bonus_words_.size());
        }
    }
    return {};
}

void PackedLexicon::index_letters_ahead() {
    letters_ahead_.resize(node_count());
    for (std::uint32_t node = 0; node < node_count(); ++node) {
        const std::uint32_t letters = bits_of(node) & packed::letter_bits;
        letters_ahead_[node] = letters;
        for (std::uint32_t rest = letters; rest != 0; rest &= rest - 1) {
            letters_ahead_[node] |= letters_ahead_[follow({node, 0}, std::countr_zero(rest)).node];
        }
    }
}

std::optional<WordInfo> PackedLexicon::find(std::string_view word) const {
    const auto word_rank = rank(word);
    return word_rank ? std::optional(info_at(*word_rank)) : std::nullopt;
}

std::optional<std::size_t> PackedLexicon::rank(std::string_view word) const {
    const auto place = walk(word);
    if (!place || (bits_of(place->node) & packed::ends_word_bit) == 0) {
        return std::nullopt;
    }
    return place->rank;
}

bool PackedLexicon::has_prefix(std::string_view prefix) const {
    return word_count() > 0 && walk(prefix).has_value();
}

void PackedLexicon::for_each_spellable(const LetterCounts& letters, const Visitor& visit) const {
    start_search(letters, 0, visit);
}

void PackedLexicon::for_each_spellable_with(const LetterCounts& letters, char needed,
                                            const Visitor& visit) const {
    if (is_tile_letter(needed)) {
        start_search(letters, 1U << (needed - 'a'), visit);
    }
}

void PackedLexicon::start_search(const LetterCounts& letters, std::uint32_t needed,
                                 const Visitor& visit) const {
    std::uint32_t at_hand = 0;
    for (std::size_t letter = 0; letter < letters.size(); ++letter) {
        at_hand |= letters[letter] > 0 ? 1U << letter : 0;
    }
    Search search{letters, visit};
    spell(search, {node_count() - 1, 0}, at_hand & packed::letter_bits, needed, 0);
}

/// Visits the words from `place` on, and returns whether the visitor wants more.
/// `at_hand` has a bit for each letter not yet used up, so one AND finds the edges worth following.
/// `needed` has the bit of a letter that the word must still get.
bool PackedLexicon::spell(Search& search, Place place, std::uint32_t at_hand, std::uint32_t needed,
                          std::size_t length) const {
    if ((needed & ~letters_ahead_[place.node]) != 0) {
        return true;
    }
    const std::uint32_t bits = bits_of(place.node);
    if ((bits & packed::ends_word_bit) != 0 && needed == 0 &&
        !search.visit({search.word.data(), length}, info_at(place.rank))) {
        return false;
    }
    for (std::uint32_t rest = bits & at_hand; rest != 0; rest &= rest - 1) {
        const int letter = std::countr_zero(rest);
        search.word[length] = static_cast<char>('a' + letter);
        const std::uint32_t used_up = --search.letters[letter] == 0 ? 1U << letter : 0;
        if (!spell(search, follow(place, letter), at_hand & ~used_up, needed & ~(1U << letter), length + 1)) {
            return false;
        }
        ++search.letters[letter];
    }
    return true;
}

std::optional<PackedLexicon::Place> PackedLexicon::walk(std::string_view prefix) const {
    Place place{node_count() - 1, 0};
    for (const char c : prefix) {
        if (!is_tile_letter(c) || (bits_of(place.node) >> (c - 'a') & 1) == 0) {
            return std::nullopt;
        }
        place = follow(place, c - 'a');
    }
    return place;
}

/// The node at `from` must have an edge for `letter`.
PackedLexicon::Place PackedLexicon::follow(Place from, int letter) const {
    const std::size_t index = first_edge_of(from.node) +
                              std::popcount(bits_of(from.node) & packed::letter_bits & ((1U << letter) - 1));
    const std::uint32_t edge = packed::read_number(sections_[packed::Edges], index * packed::number_bytes);
    return {edge % packed::max_nodes, from.rank + (edge >> packed::target_bits)};
}

std::uint32_t PackedLexicon::node_count() const {
    return static_cast<std::uint32_t>(sections_[packed::Nodes].size() / packed::node_bytes);
}

std::uint32_t PackedLexicon::bits_of(std::uint32_t node) const {
    return packed::read_number(sections_[packed::Nodes], node * packed::node_bytes);
}

std::uint32_t PackedLexicon::first_edge_of(std::uint32_t node) const {
    return packed::read_number(sections_[packed::Nodes], node * packed::node_bytes + packed::number_bytes);
}

WordInfo PackedLexicon::info_at(std::size_t word_rank) const {
    const packed::Bytes info = sections_[packed::Infos].subspan(word_rank * packed::info_bytes);
    return {.quality_tenths = info[0] & ~packed::offensive_bit,
            .scowl_size = info[1] & ~packed::suggestible_bit,
            .suggestible = (info[1] & packed::suggestible_bit) != 0,
            .offensive = (info[0] & packed::offensive_bit) != 0};
}

}  // namespace parlor::wordmonger
