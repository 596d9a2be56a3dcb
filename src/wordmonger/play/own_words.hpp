#pragma once

#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {

/// A lexicon as a gesture sees it: with the words that the player has added. The rules never search for
/// those, so they bring no hint and keep no level open, and a replay needs no list of them.
class WithOwnWords final : public Lexicon {
public:
    WithOwnWords(const Lexicon& lexicon, const WordSet& own) : lexicon_(lexicon), own_(own) {}

    bool is_own(std::string_view word) const { return own_.contains(word) && !lexicon_.find(word); }

    std::optional<WordInfo> find(std::string_view word) const override {
        return is_own(word) ? WordInfo{} : lexicon_.find(word);
    }

    bool has_prefix(std::string_view prefix) const override {
        const auto next = own_.lower_bound(prefix);
        return lexicon_.has_prefix(prefix) || (next != own_.end() && next->starts_with(prefix));
    }

    void for_each_spellable(const LetterCounts& letters, const Visitor& visit) const override {
        lexicon_.for_each_spellable(letters, visit);
    }

    std::uint64_t fingerprint() const override { return lexicon_.fingerprint(); }
    std::span<const std::string_view> bonus_words() const override { return lexicon_.bonus_words(); }

private:
    const Lexicon& lexicon_;
    const WordSet& own_;
};

}  // namespace parlor::wordmonger
