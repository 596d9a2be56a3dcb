#pragma once

#include <cstdint>

#include "chess/pgn/encoding.hpp"

namespace parlor::chess {

/// A place in a PGN file, with all that is needed to read on from it.
struct PgnBookmark {
    std::uint64_t offset = 0;  ///< in bytes
    int line = 1;
    pgn::Encoding encoding = pgn::Encoding::Bytes;
    bool starts_line = true;  ///< only spaces come before it on its line
    bool finished = false;    ///< nothing is left to report

    bool operator==(const PgnBookmark&) const = default;
};

}  // namespace parlor::chess
