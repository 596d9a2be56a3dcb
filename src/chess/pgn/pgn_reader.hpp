#pragma once

#include <iosfwd>
#include <optional>

#include "base/result.hpp"
#include "chess/pgn/pgn_bookmark.hpp"
#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/pgn_game.hpp"
#include "chess/pgn/text_source.hpp"

namespace parlor::chess {

/// Reads games one at a time, in bounded memory, from PGN that need not follow the standard. docs/pgn.md
/// lists what it accepts. The stream must be binary, outlive the reader, and serve one reader at a time.
class PgnReader {
public:
    explicit PgnReader(std::istream& in, const PgnOptions& options = {})
        : source_(in, {}, options), letters_(options.letters) {}

    /// Resumes at a bookmark from an earlier reader of the same bytes.
    PgnReader(std::istream& seekable, PgnBookmark bookmark, const PgnOptions& options = {});

    /// The next game, or why it cannot be read; nothing at the end. Reading goes on after an error.
    /// An input with no game at all gives one `Unreadable` error.
    std::optional<Result<PgnGame, PgnError>> next();

    /// The present place. A reader that resumes from it starts with the next game.
    PgnBookmark bookmark();

    /// Of the text that is not Unicode. Empty if there has been none, or the options name the encoding.
    std::string detected_encoding() const;

private:
    void leave_overlong_game();
    Result<PgnGame, PgnError> read_game();
    std::optional<PgnError> input_error() const;

    pgn::TextSource source_;
    const PieceLetters* letters_;
    bool in_overlong_game_ = false;  ///< it has been refused, and the rest of it is yet to be passed over
    bool finished_ = false;
};

}  // namespace parlor::chess
