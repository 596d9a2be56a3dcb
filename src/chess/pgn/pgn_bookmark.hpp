#pragma once

#include <cstdint>

#include "base/fields.hpp"
#include "chess/pgn/encoding.hpp"

namespace parlor::chess {

/// A place in a PGN file, with all that is needed to read on from it.
struct PgnBookmark {
    std::uint64_t offset = 0;  ///< in bytes
    int line = 1;
    int legacy_line = 0;  ///< the last line that was not Unicode
    pgn::Encoding encoding = pgn::Encoding::Bytes;
    bool starts_line = true;  ///< only spaces come before it on its line
    bool finished = false;    ///< nothing is left to report

    PARLOR_FIELDS(PgnBookmark, offset, line, legacy_line, encoding, starts_line, finished)
};

}  // namespace parlor::chess
