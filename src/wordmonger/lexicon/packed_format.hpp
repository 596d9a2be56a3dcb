#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/checksum.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

/// The layout that `pack_lexicon` writes and `PackedLexicon` reads. Numbers are 32-bit little-endian.
///
///     header   signature, checksum (two numbers), then the length in bytes of each section below
///     nodes    for each: a bit for each letter that can follow and `ends_word_bit`; its first edge
///     edges    for each, in letter order: the node that it leads to, and the words that it skips
///     infos    for each word in alphabetical order, two bytes: quality and `offensive_bit`; SCOWL size and
///              `suggestible_bit`
///     bonus    the bonus words, each padded with zeros to `longest_word` bytes
///
/// Words share their endings, so a node cannot say which word ended there. Instead the skips along
/// a word's path add up to its alphabetical rank. Children come before parents; the root is last.
namespace parlor::wordmonger::packed {

using Bytes = std::span<const std::uint8_t>;

enum Section { Nodes, Edges, Infos, Bonus, SectionCount };

inline constexpr std::uint32_t signature = 0x31584c50;  // "PLX1"

inline constexpr std::size_t number_bytes = 4;
inline constexpr std::size_t checksum_offset = number_bytes;
inline constexpr std::size_t lengths_offset = checksum_offset + 2 * number_bytes;
inline constexpr std::size_t header_bytes = lengths_offset + number_bytes * std::size_t{SectionCount};
inline constexpr std::size_t node_bytes = 2 * number_bytes;
inline constexpr std::size_t info_bytes = 2;
inline constexpr std::uint8_t suggestible_bit = 0x80;
inline constexpr std::uint8_t offensive_bit = 0x80;

inline constexpr std::uint32_t ends_word_bit = 1U << 26;
inline constexpr std::uint32_t letter_bits = (ends_word_bit - 1) | 1U << (enye - 'a');

/// An edge keeps its node in this many low bits, and its skip in the rest.
inline constexpr int target_bits = 15;
inline constexpr std::uint32_t max_nodes = 1U << target_bits;
inline constexpr std::uint32_t max_words = 1U << (32 - target_bits);

inline std::uint32_t read_number(Bytes bytes, std::size_t offset) {
    const std::uint8_t* at = bytes.data() + offset;
    return std::uint32_t{at[0]} | std::uint32_t{at[1]} << 8 | std::uint32_t{at[2]} << 16 |
           std::uint32_t{at[3]} << 24;
}

inline void append_number(std::vector<std::uint8_t>& bytes, std::uint64_t number) {
    for (std::size_t i = 0; i < number_bytes; ++i) {
        bytes.push_back(static_cast<std::uint8_t>(number >> (8 * i)));
    }
}

/// The header's checksum, which covers everything from `lengths_offset` on.
inline std::uint64_t checksum(Bytes bytes) {
    return parlor::checksum({std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size())});
}

}  // namespace parlor::wordmonger::packed
