#pragma once

#include <istream>
#include <map>
#include <memory>
#include <vector>

#include "chess/pgn/pgn_options.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/files/pgn_scan.hpp"

namespace parlor::chess {

/// The games that a scan has found in a PGN text, any of which can be read on demand. It keeps a bookmark for
/// each section and the headings last asked for, so a file of millions of games takes little memory.
class PgnIndex {
public:
    /// `text` must be able to seek.
    explicit PgnIndex(std::unique_ptr<std::istream> text, PgnOptions options = {})
        : text_(std::move(text)), options_(std::move(options)) {}

    /// Takes each of the scan's reports in turn.
    void add(const PgnScanReport& report);

    const PgnOptions& options() const { return options_; }
    int games() const { return games_; }
    int faulty() const { return faulty_; }
    std::uint64_t bytes_scanned() const { return bytes_; }
    /// The one that was named or detected. Empty if all the text so far is Unicode.
    const std::string& encoding() const {
        return options_.encoding.empty() ? options_.detected_encoding : options_.encoding;
    }

    /// `place` counts from 0, and must be under `games()`. The reference lasts until the next call.
    const PgnHeading& heading(int place);
    /// Without `letters`, their language is worked out.
    Result<PgnGame, PgnError> game(int place, const PieceLetters* letters = nullptr);

private:
    std::vector<PgnSection>::const_iterator section_of(int place) const;

    std::unique_ptr<std::istream> text_;
    PgnOptions options_;
    std::vector<PgnSection> sections_;
    int games_ = 0;
    int faulty_ = 0;
    std::uint64_t bytes_ = 0;
    std::map<int, PgnHeading> headings_;
};

}  // namespace parlor::chess
