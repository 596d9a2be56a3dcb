#pragma once

#include "screens/block_views.hpp"
#include "wordmonger/screens/game/hazard_view.hpp"

namespace parlor::wordmonger {

struct RecapCell {
    /// Empty if it holds no tile.
    std::string letter;
    int value = 0;
    /// Of its gem; 1 for none.
    int multiplier = 1;
    Hazard hazard = Hazard::Plain;
    int fuse_seconds = 0;
    bool in_word = false;

    PARLOR_FIELDS(RecapCell, letter, value, multiplier, hazard, fuse_seconds, in_word)
};

struct RecapSlide {
    int from_column = 0;
    int from_row = 0;
    int to_column = 0;
    int to_row = 0;

    PARLOR_FIELDS(RecapSlide, from_column, from_row, to_column, to_row)
};

/// The board as it stood, with one word picked out.
struct RecapBoard {
    std::string word;
    std::string definition;
    int cells_across = 1;
    /// In reading order.
    std::vector<RecapCell> cells;
    /// The slide that would form the word.
    std::optional<RecapSlide> slide;
    std::string spoken;
    std::string spoken_slide;

    PARLOR_FIELDS(RecapBoard, word, definition, cells_across, cells, slide, spoken, spoken_slide)
};

/// One word in a recap's list. The control's label is the word.
struct RecapRow {
    ui::Control control;
    /// Empty in the recap of one level.
    std::string level;
    std::string points;

    PARLOR_FIELDS(RecapRow, control, level, points)
};

struct WordMongerRecapView {
    /// Icons beside the title.
    std::vector<ui::Control> actions;
    std::optional<RecapBoard> board;
    std::vector<ui::Control> tabs;
    /// Why there are no words; empty if there are.
    std::string message;
    /// The row that the board shows. Moving through the list sends `Choose` to `choice_key`.
    int chosen_row = 0;
    std::string choice_key;
    /// Of `RecapRow`s.
    ui::LongList words;

    PARLOR_FIELDS(WordMongerRecapView, actions, board, tabs, message, chosen_row, choice_key, words)
};

}  // namespace parlor::wordmonger
