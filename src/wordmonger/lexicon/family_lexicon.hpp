#pragma once

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

/// Another lexicon, less its offensive words. No bomb then waits for a word that would be refused.
class FamilyLexicon final : public Lexicon {
public:
    explicit FamilyLexicon(const Lexicon& whole) : whole_(whole) {}

    std::optional<WordInfo> find(std::string_view word) const override {
        const auto info = whole_.find(word);
        return info && !info->offensive ? info : std::nullopt;
    }

    /// At worst, a tapped word waits for its last tap.
    bool has_prefix(std::string_view prefix) const override { return whole_.has_prefix(prefix); }

    void for_each_spellable(const LetterCounts& letters, const Visitor& visit) const override {
        whole_.for_each_spellable(letters, clean(visit));
    }

    void for_each_spellable_with(const LetterCounts& letters, char needed,
                                 const Visitor& visit) const override {
        whole_.for_each_spellable_with(letters, needed, clean(visit));
    }

    int edition() const override { return whole_.edition(); }
    WordLanguage language() const override { return whole_.language(); }
    bool is_for_family() const override { return true; }
    std::uint64_t fingerprint() const override { return whole_.fingerprint(); }
    std::span<const std::string_view> bonus_words() const override { return whole_.bonus_words(); }

private:
    static Visitor clean(const Visitor& visit) {
        return [&visit](std::string_view word, WordInfo info) { return info.offensive || visit(word, info); };
    }

    const Lexicon& whole_;
};

}  // namespace parlor::wordmonger
