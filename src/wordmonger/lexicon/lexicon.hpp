#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "wordmonger/lexicon/language.hpp"

namespace parlor::wordmonger {

inline constexpr int shortest_word = 3;
inline constexpr int longest_word = 7;

/// The tile Ñ. A letter less `a` is its bit in the trie, where the bit after z's marks the end of a word.
inline constexpr char enye = 'z' + 2;

/// How many of each letter are at hand, by the letter less `a`.
using LetterCounts = std::array<std::uint8_t, enye - 'a' + 1>;

/// What the lexicon knows about a word.
struct WordInfo {
    /// 10 to 50, for a quality of 1.0 to 5.0. Whole numbers keep scores the same on every platform.
    int quality_tenths = 10;
    /// The smallest SCOWL list that has the word: 10 (everyday) to 80 (obscure). A word that SCOWL lacks has
    /// the size of English words that are as well known.
    int scowl_size = 10;
    /// Whether the game itself may offer the word: not obscure, defined, and neither a slur nor obscene.
    bool suggestible = false;
    /// A slur or a swear word.
    bool offensive = false;

    bool operator==(const WordInfo&) const = default;
};

/// The words of the game, as the rules see them. All text is tiles: `a` to `z`, and `enye`.
class Lexicon {
public:
    /// Receives one word, and returns whether the search should go on.
    using Visitor = std::function<bool(std::string_view word, WordInfo info)>;

    virtual ~Lexicon() = default;

    virtual std::optional<WordInfo> find(std::string_view word) const = 0;

    /// Whether any word begins with `prefix`, or is `prefix`.
    virtual bool has_prefix(std::string_view prefix) const = 0;

    /// Visits, in alphabetical order, each word that `letters` can spell in some order.
    virtual void for_each_spellable(const LetterCounts& letters, const Visitor& visit) const = 0;

    /// The same, for just the words that have `needed` in them. A lexicon may know a quicker way.
    virtual void for_each_spellable_with(const LetterCounts& letters, char needed,
                                         const Visitor& visit) const {
        for_each_spellable(letters, [&](std::string_view word, WordInfo info) {
            return word.find(needed) == std::string_view::npos || visit(word, info);
        });
    }

    /// Its number in editions.hpp, or 0 if it is not one of those.
    virtual int edition() const { return 0; }

    virtual WordLanguage language() const { return WordLanguage::English; }

    /// Whether it leaves out the offensive words of its edition.
    virtual bool is_for_family() const { return false; }

    /// Differs between lexicons that could play a run differently.
    virtual std::uint64_t fingerprint() const = 0;

    /// The words that may be set as the bonus word, in alphabetical order.
    virtual std::span<const std::string_view> bonus_words() const = 0;
};

}  // namespace parlor::wordmonger
