#pragma once

#include <istream>
#include <map>
#include <memory>
#include <vector>

#include "chess/screens/library/pgn_heading.hpp"
#include "chess/screens/library/pgn_scan.hpp"

namespace parlor::chess {

/// The games that a scan has found in a PGN text, any of which can be read on demand. It keeps a bookmark for
/// each section and the headings last asked for, so a file of millions of games takes little memory.
class PgnIndex {
public:
    /// `text` must be able to seek.
    explicit PgnIndex(std::unique_ptr<std::istream> text) : text_(std::move(text)) {}

    /// Takes each of the scan's reports in turn.
    void add(const PgnScanReport& report);

    int games() const { return games_; }
    int faulty() const { return faulty_; }
    std::uint64_t bytes_scanned() const { return bytes_; }

    /// `place` counts from 0, and must be under `games()`. The reference lasts until the next call.
    const PgnHeading& heading(int place);
    Result<PgnGame, PgnError> game(int place);

private:
    std::vector<PgnSection>::const_iterator section_of(int place) const;

    std::unique_ptr<std::istream> text_;
    std::vector<PgnSection> sections_;
    int games_ = 0;
    int faulty_ = 0;
    std::uint64_t bytes_ = 0;
    std::map<int, PgnHeading> headings_;
};

/// Pasted text as PGN: a lone FEN becomes a game with no moves, and anything else stays as it is.
std::string pasted_as_pgn(std::string text);

}  // namespace parlor::chess
