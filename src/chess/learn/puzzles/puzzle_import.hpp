#pragma once

#include <optional>
#include <set>
#include <string>

#include "chess/learn/puzzles/puzzle.hpp"

namespace parlor::chess::learn {

inline constexpr int most_in_an_import = 20'000;
inline constexpr int most_imported = 100'000;

struct ImportFilter {
    int lowest = 0;
    int highest = 0;
    /// Empty for any.
    std::string theme{};
    int most = most_in_an_import;

    PARLOR_FIELDS(ImportFilter, lowest, highest, theme, most)
};

enum class ImportFault { None, NoHeader, LongLine, TooLarge, OtherPacking, Unreadable };

struct ImportTally {
    /// Rows, of which some pass the filter and are one of the next three.
    int read = 0;
    int added = 0;
    int known = 0;
    int faulty = 0;
    /// The first row that cannot be read: its line, and the cause in English.
    std::string first_fault{};
    ImportFault fault = ImportFault::None;

    PARLOR_FIELDS(ImportTally, read, added, known, faulty, first_fault, fault)
};

/// Picks puzzles out of Lichess's file as its bytes come, and holds only those.
class PuzzleSieve {
public:
    /// `known` has the ids of those that the player has.
    PuzzleSieve(ImportFilter filter, std::set<std::string> known)
        : filter_(std::move(filter)), known_(std::move(known)) {}

    void feed(std::string_view bytes);
    /// Unless the file `is_whole`, a last line with no end is left out.
    void finish(bool is_whole);
    /// Whether it has enough, or has met a fault that ends the reading.
    bool is_done() const { return tally_.added >= filter_.most || tally_.fault != ImportFault::None; }

    const ImportTally& tally() const { return tally_; }
    /// The puzzles since the last call, for `puzzles_in`. Each one's id comes from its position and moves.
    std::string take_table() { return std::exchange(table_, {}); }

private:
    void sift(bool to_the_end);
    void take(Puzzle puzzle, unsigned line);
    void note_fault(unsigned line, const std::string& cause);

    ImportFilter filter_;
    std::set<std::string> known_;
    std::optional<std::string> header_;
    std::string waiting_;
    unsigned lines_before_ = 0;
    std::string table_;
    ImportTally tally_;
};

}  // namespace parlor::chess::learn
