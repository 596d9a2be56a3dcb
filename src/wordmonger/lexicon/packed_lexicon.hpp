#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/lexicon/packed_format.hpp"

namespace parlor::wordmonger {

/// A lexicon read in place from the bytes that `pack_lexicon` wrote. It may be shared between threads.
class PackedLexicon final : public Lexicon {
public:
    /// Checks the checksum and the whole structure, so that no look-up can leave `bytes`.
    /// The bytes are not copied and must outlive the lexicon.
    static Result<PackedLexicon> load(std::span<const std::uint8_t> bytes, int edition = 0,
                                      WordLanguage language = WordLanguage::English);

    std::optional<WordInfo> find(std::string_view word) const override;
    bool has_prefix(std::string_view prefix) const override;
    void for_each_spellable(const LetterCounts& letters, const Visitor& visit) const override;
    void for_each_spellable_with(const LetterCounts& letters, char needed,
                                 const Visitor& visit) const override;
    std::span<const std::string_view> bonus_words() const override { return bonus_words_; }

    int edition() const override { return edition_; }
    WordLanguage language() const override { return language_; }

    /// Changes with any word, rating or bonus word, and is the same on every platform.
    std::uint64_t fingerprint() const override { return fingerprint_; }

    std::size_t word_count() const { return sections_[packed::Infos].size() / packed::info_bytes; }

    /// The word's place in alphabetical order, below `word_count()`: a key for other tables of words.
    std::optional<std::size_t> rank(std::string_view word) const;

private:
    /// A prefix's node, and the number of words that sort before the prefix.
    struct Place {
        std::uint32_t node = 0;
        std::uint32_t rank = 0;
    };
    struct Search;

    PackedLexicon() = default;

    Result<void> read_sections(packed::Bytes bytes);
    Result<void> check_trie() const;
    Result<void> read_bonus_words();
    void index_letters_ahead();

    std::uint32_t node_count() const;
    std::uint32_t bits_of(std::uint32_t node) const;
    std::uint32_t first_edge_of(std::uint32_t node) const;
    Place follow(Place from, int letter) const;
    std::optional<Place> walk(std::string_view prefix) const;
    WordInfo info_at(std::size_t word_rank) const;
    void start_search(const LetterCounts& letters, std::uint32_t needed, const Visitor& visit) const;
    bool spell(Search& search, Place place, std::uint32_t at_hand, std::uint32_t needed,
               std::size_t length) const;

    std::array<packed::Bytes, packed::SectionCount> sections_;
    std::vector<std::string_view> bonus_words_;
    /// By node: a bit for each letter on any path from it.
    std::vector<std::uint32_t> letters_ahead_;
    int edition_ = 0;
    WordLanguage language_ = WordLanguage::English;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace parlor::wordmonger
