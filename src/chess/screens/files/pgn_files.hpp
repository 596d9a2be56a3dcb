#pragma once

#include <chrono>
#include <string>

#include "chess/play/match_pgn.hpp"
#include "chess/play/timestamp.hpp"
#include "host/host.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// For a file dialog with this title.
inline FileKind pgn_files(const text::Translator& text, std::string title) {
    return {
        std::move(title), text.tr("chess games"), "pgn", {"fen", "epd", "txt", "gz", "bz2", "zst", "zip"}};
}

/// `match` with the player's own date at `time`.
inline PgnGame dated_pgn(const Host& host, const Match& match, Timestamp time) {
    return pgn_of(match,
                  std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(host.local(time))));
}

}  // namespace parlor::chess
