#pragma once

// Lichess's puzzle file, also as a spreadsheet saves it.

#include <array>
#include <functional>
#include <iosfwd>
#include <string>

#include "chess/learn/puzzles/puzzle.hpp"

namespace parlor::chess::learn {

inline constexpr std::array puzzle_columns{"PuzzleId",   "FEN",     "Moves",  "Rating",  "RatingDeviation",
                                           "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"};
enum PuzzleColumn { IdColumn = 0, FenColumn = 1, MovesColumn = 2, RatingColumn = 3, ThemesColumn = 7 };

using PuzzleRow = std::array<std::string, puzzle_columns.size()>;

/// A rating that is no whole number becomes 0.
Puzzle puzzle_in(const PuzzleRow& row);
PuzzleRow row_of(const Puzzle& puzzle);

std::string csv_header();
/// With its line feed. A cell that a spreadsheet would run as a formula gets an apostrophe.
std::string csv_line(PuzzleRow row);

class PuzzleTable {
public:
    /// Reads the header, which must name the columns FEN and Moves. `in` must outlive the table.
    static Result<PuzzleTable> open(std::istream& in);

    /// Nothing at the end. Reading may go on after a fault.
    Result<std::optional<PuzzleRow>> next();
    bool has_ratings() const { return has_ratings_; }
    /// Of the last row, from 1.
    unsigned line() const { return line_(); }

private:
    template <char Separator, class Source>
    static Result<PuzzleTable> open_with(Source source);

    std::function<bool(PuzzleRow&)> read_;
    std::function<unsigned()> line_;
    bool has_ratings_ = false;
};

}  // namespace parlor::chess::learn
