#include "wordmonger/lexicon/shrunk_lexicon.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

// The layout: the header; the infos and the bonus words; then for each node its edges, last letter first,
// and a byte that closes it. An edge is its letter and the two bytes of the node that it leads to, or else
// its letter and `to_newest_bit`, if it leads to the newest node that no such edge has claimed.
namespace parlor::wordmonger {
namespace {

constexpr std::uint8_t to_newest_bit = 0x20;
constexpr std::uint8_t closes_node = 0x40;
constexpr std::uint8_t closes_node_of_word = 0x41;

std::size_t section_bytes(packed::Bytes lexicon, packed::Section section) {
    return packed::read_number(lexicon, packed::lengths_offset + section * packed::number_bytes);
}

void append_bytes(std::vector<std::uint8_t>& bytes, packed::Bytes more) {
    std::ranges::copy(more, std::back_inserter(bytes));
}

/// Writes the sections of nodes and edges again, counting the words under each node.
class TrieExpander {
public:
    /// Returns whether `trie` was whole.
    bool read(packed::Bytes trie) {
        for (std::size_t at = 0; at < trie.size();) {
            const std::uint8_t mark = trie[at++];
            if (mark >= closes_node) {
                close_node(mark == closes_node_of_word);
                continue;
            }
            std::size_t target = words_under_.size();
            if ((mark & to_newest_bit) == 0 && at + 2 <= trie.size()) {
                target = std::size_t{trie[at]} << 8U | trie[at + 1];
                at += 2;
            } else if (!unclaimed_.empty()) {
                target = unclaimed_.back();
                unclaimed_.pop_back();
            }
            if (target >= words_under_.size()) {
                return false;
            }
            letters_ |= 1U << (mark % to_newest_bit);
            targets_.push_back(target);
        }
        return true;
    }

    packed::Bytes nodes() const { return nodes_; }
    packed::Bytes edges() const { return edges_; }

private:
    void close_node(bool ends_word) {
        packed::append_number(nodes_, letters_ | (ends_word ? packed::ends_word_bit : 0));
        packed::append_number(nodes_, edges_.size() / packed::number_bytes);
        std::size_t words = ends_word ? 1 : 0;
        for (; !targets_.empty(); targets_.pop_back()) {
            packed::append_number(edges_, words << packed::target_bits | targets_.back());
            words += words_under_[targets_.back()];
        }
        unclaimed_.push_back(words_under_.size());
        words_under_.push_back(words);
        letters_ = 0;
    }

    std::vector<std::uint8_t> nodes_;
    std::vector<std::uint8_t> edges_;
    std::vector<std::size_t> words_under_;
    std::vector<std::size_t> unclaimed_;
    /// Of the node being read.
    std::uint32_t letters_ = 0;
    std::vector<std::size_t> targets_;
};

}  // namespace

std::vector<std::uint8_t> shrink_lexicon(packed::Bytes lexicon) {
    const packed::Bytes nodes = lexicon.subspan(packed::header_bytes, section_bytes(lexicon, packed::Nodes));
    const packed::Bytes edges = lexicon.subspan(packed::header_bytes + nodes.size());
    std::vector<std::uint8_t> shrunk;
    append_bytes(shrunk, lexicon.first(packed::header_bytes));
    append_bytes(shrunk, edges.subspan(section_bytes(lexicon, packed::Edges)));

    std::vector<std::size_t> unclaimed;
    for (std::size_t at = 0; at < nodes.size(); at += packed::node_bytes) {
        const std::uint32_t bits = packed::read_number(nodes, at);
        const std::size_t first_edge = packed::read_number(nodes, at + packed::number_bytes);
        for (std::uint32_t rest = bits & packed::letter_bits; rest != 0; rest ^= std::bit_floor(rest)) {
            const auto letter = static_cast<std::uint8_t>(std::countr_zero(std::bit_floor(rest)));
            const std::size_t edge = first_edge + std::popcount(rest) - 1;
            const std::size_t target =
                packed::read_number(edges, edge * packed::number_bytes) % packed::max_nodes;
            if (!unclaimed.empty() && unclaimed.back() == target) {
                unclaimed.pop_back();
                shrunk.push_back(letter | to_newest_bit);
            } else {
                shrunk.insert(shrunk.end(), {letter, static_cast<std::uint8_t>(target >> 8U),
                                             static_cast<std::uint8_t>(target)});
            }
        }
        shrunk.push_back((bits & packed::ends_word_bit) != 0 ? closes_node_of_word : closes_node);
        unclaimed.push_back(at / packed::node_bytes);
    }
    return shrunk;
}

std::vector<std::uint8_t> expand_lexicon(packed::Bytes shrunk) {
    if (shrunk.size() < packed::header_bytes) {
        return {};
    }
    const packed::Bytes body = shrunk.subspan(packed::header_bytes);
    const std::size_t tail_bytes =
        std::min(section_bytes(shrunk, packed::Infos) + section_bytes(shrunk, packed::Bonus), body.size());
    std::vector<std::uint8_t> lexicon;
    append_bytes(lexicon, shrunk.first(packed::header_bytes));
    if (TrieExpander trie; trie.read(body.subspan(tail_bytes))) {
        append_bytes(lexicon, trie.nodes());
        append_bytes(lexicon, trie.edges());
        append_bytes(lexicon, body.first(tail_bytes));
    }
    return lexicon;
}

}  // namespace parlor::wordmonger
