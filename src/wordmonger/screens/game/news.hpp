#pragma once

#include <optional>
#include <string>

#include "text/translator.hpp"
#include "wordmonger/rules/event.hpp"
#include "wordmonger/screens/game/run_views.hpp"

namespace parlor::wordmonger {

/// Something that has happened in a run, in words.
struct News {
    std::string headline;
    std::string detail;
    NewsTint tint = NewsTint::Plain;
    /// Where a hazard struck.
    std::optional<Cell> cell;
    /// What a word scored.
    int points = 0;
    /// Shown in place of a detail, if the headline is a word.
    std::string meaning;
};

/// Nothing for an event that needs no explaining.
std::optional<News> news_of(const Event& event, const text::Translator& text, WordLanguage language);

}  // namespace parlor::wordmonger
