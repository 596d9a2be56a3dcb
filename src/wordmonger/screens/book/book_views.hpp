#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A word in the word book.
struct BookRow {
    std::string word;
    /// How often it was played.
    std::string times;
    std::string best_points;
    std::string definition;
    std::string spoken;

    PARLOR_FIELDS(BookRow, word, times, best_points, definition, spoken)
};

struct WordBookView {
    std::string warning;
    /// An empty book shows only the warning, these two and the action.
    std::string empty_title;
    std::string empty_text;
    ui::FiguresBlock totals;
    ui::ChartBlock chart;
    ui::FieldBlock search;
    ui::Control order;
    /// Of `BookRow`s. It goes back to its top when the search or the order changes.
    ui::LongList words;
    /// Shown in place of the rows when there are none.
    std::string no_match;
    ui::Control action;

    PARLOR_FIELDS(WordBookView, warning, empty_title, empty_text, totals, chart, search, order, words,
                  no_match, action)
};

}  // namespace parlor::wordmonger
