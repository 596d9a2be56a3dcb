#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "chess/play/match.hpp"

namespace parlor::chess {

inline constexpr int match_json_version = 1;

std::string encode_match(const Match& match);

/// Replays the saved moves, so what comes back is a match that could have been played. Anything else is
/// refused with the cause, as is a save from a newer version.
Result<Match> decode_match(std::string_view text);

}  // namespace parlor::chess
