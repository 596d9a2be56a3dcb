#pragma once

// The board of a run. A `cell` is a position in reading order, from 0 at the top left.

#include "wordmonger/screens/game/hazard_view.hpp"

namespace parlor::wordmonger {

/// How a tile gets to a new cell.
PARLOR_ENUM(TileMotion, Slide, Fall, Fly)

struct BoardTile {
    /// Stays the same for as long as the tile is on the board.
    int key = 0;
    /// Empty while the board is hidden.
    std::string letter;
    int value = 0;
    /// Before `cell`, so that it is known when the tile sets off.
    TileMotion motion = TileMotion::Fall;
    int cell = 0;
    /// The row, above the board, from which it dropped in.
    int entry_row = 0;
    Hazard hazard = Hazard::Plain;
    int fuse_seconds = 0;
    /// How much of the fuse is left, from 0 to 1.
    double fuse_share = 0;
    /// Whether the fuse is nearly gone.
    bool warned = false;
    bool selected = false;
    bool lifted = false;

    PARLOR_FIELDS(BoardTile, key, letter, value, motion, cell, entry_row, hazard, fuse_seconds, fuse_share,
                  warned, selected, lifted)
};

struct BoardGem {
    int cell = 0;
    int multiplier = 2;

    PARLOR_FIELDS(BoardGem, cell, multiplier)
};

struct BoardEgg {
    /// Its column, which it never leaves.
    int key = 0;
    int cell = 0;

    PARLOR_FIELDS(BoardEgg, key, cell)
};

/// Changes about once a second. In between, the front end moves her at an even pace.
struct ChickenView {
    std::string spoken;
    /// Her middle, in cells from the board's left edge.
    double place = 0;
    /// How long she will take from there to the right edge; 0 while time stands still.
    int milliseconds_left = 0;

    PARLOR_FIELDS(ChickenView, spoken, place, milliseconds_left)
};

/// A suggested word. It runs from `first` to `last`, once the tile at `from` has slid to `to`.
struct BoardHint {
    int first = 0;
    int last = 0;
    bool slides = false;
    int from = 0;
    int to = 0;

    PARLOR_FIELDS(BoardHint, first, last, slides, from, to)
};

/// Why the board has a coloured outline.
PARLOR_ENUM(BoardAlarm, None, Rush, Bomb)

struct LetterBoard {
    /// Takes pointers and keys, and `Choose` with a cell, which taps it.
    std::string key;
    /// Each of `report_letters`, when it is typed, asks for something to be read out. This key takes `Choose`
    /// with the letter's place in the list.
    std::string report_key;
    std::vector<std::string> report_letters;
    std::string spoken;
    /// Cells along each side.
    int size = 0;
    bool time_passes = false;
    std::vector<BoardTile> tiles;
    std::vector<BoardGem> gems;
    std::vector<BoardEgg> eggs;
    /// The cells outside the board's shape.
    std::vector<int> closed_cells;
    /// Each cell's name for a screen reader.
    std::vector<std::string> cell_names;
    /// The keyboard's cell.
    int cursor = 0;
    std::optional<ChickenView> chicken;
    std::optional<BoardHint> hint;
    BoardAlarm alarm = BoardAlarm::None;

    PARLOR_FIELDS(LetterBoard, key, report_key, report_letters, spoken, size, time_passes, tiles, gems, eggs,
                  closed_cells, cell_names, cursor, chicken, hint, alarm)
};

}  // namespace parlor::wordmonger
