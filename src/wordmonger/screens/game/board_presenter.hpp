#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "wordmonger/screens/game/board_views.hpp"
#include "wordmonger/screens/game/timed_run.hpp"

namespace parlor::wordmonger {

/// Turns a run's board into its view. It follows each tile, to say how it came to its cell.
class BoardPresenter {
public:
    explicit BoardPresenter(const text::Translator& text) : text_(text) {}

    /// Notes that the tiles that have moved were moved by `events`.
    void follow(const TimedRun& run, const Events& events);
    /// Makes the next run's tiles drop in as new ones.
    void forget_tiles() { tracks_.clear(); }

    /// A lifted tile's slide is shown as if it were made.
    LetterBoard render(const TimedRun& run);

private:
    struct Track {
        int key = 0;
        Tile tile;
        Cell cell;
        TileMotion motion = TileMotion::Fall;
        int entry_row = 0;
        bool selected = false;
        bool lifted = false;
    };

    /// All that a cell's name depends on.
    struct CellContents {
        bool hidden = false;
        bool closed = false;
        bool egg = false;
        std::optional<char> letter;
        Condition condition = Condition::Plain;
        int multiplier = 1;
        bool selected = false;

        bool operator==(const CellContents&) const = default;
    };

    void track(const Board& board, const GestureView& gesture, TileMotion motion);
    static BoardTile tile_view(const Track& track, bool hidden, WordLanguage language);
    void update_cell_names(const Board& board, bool hidden);
    std::string cell_name(Cell cell, const CellContents& contents) const;
    void update_chicken(const TimedRun& run);

    const text::Translator& text_;
    /// Oldest first, so that a tile keeps its place in the list.
    std::vector<Track> tracks_;
    int last_key_ = 0;
    std::array<std::optional<CellContents>, cell_count> named_contents_;
    std::vector<std::string> cell_names_{cell_count};
    std::optional<ChickenView> chicken_;
    /// The run's second and its speed, when the chicken's view was made.
    std::pair<int, int> chicken_moment_;
};

}  // namespace parlor::wordmonger
