#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string>
#include <vector>

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/possible_words.hpp"

namespace parlor::wordmonger {

/// A lexicon of just the words that a test gives it.
class ListLexicon final : public Lexicon {
public:
    /// The words have quality 2.0, which brings no bomb.
    ListLexicon(std::initializer_list<const char*> words = {}) {
        for (const char* word : words) {
            add(word);
        }
    }
    ListLexicon(const ListLexicon&) = delete;
    ListLexicon& operator=(const ListLexicon&) = delete;

    void add(const std::string& word, int quality_tenths = 20, int scowl_size = 10) {
        words_[word] = {quality_tenths, scowl_size, true};
    }

    std::uint64_t fingerprint() const override { return words_.size(); }

    void add_bonus(const std::string& word, int quality_tenths = 20) {
        add(word, quality_tenths);
        bonus_.emplace_back(words_.find(word)->first);
        std::ranges::sort(bonus_);
    }

    std::optional<WordInfo> find(std::string_view word) const override {
        const auto found = words_.find(word);
        return found == words_.end() ? std::nullopt : std::optional(found->second);
    }

    bool has_prefix(std::string_view prefix) const override {
        const auto next = words_.lower_bound(prefix);
        return next != words_.end() && next->first.starts_with(prefix);
    }

    void for_each_spellable(const LetterCounts& letters, const Visitor& visit) const override {
        for (const auto& [word, info] : words_) {
            if (can_spell(letters, word) && !visit(word, info)) {
                return;
            }
        }
    }

    std::span<const std::string_view> bonus_words() const override { return bonus_; }

private:
    std::map<std::string, WordInfo, std::less<>> words_;
    std::vector<std::string_view> bonus_;
};

}  // namespace parlor::wordmonger
