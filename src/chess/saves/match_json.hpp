#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "chess/play/match.hpp"
#include "chess/play/timestamp.hpp"

namespace parlor::chess {

/// A match, and when it was put away.
struct Save {
    Match match;
    std::optional<Timestamp> time;
};

std::string encode_match(const Match& match, std::optional<Timestamp> time = {});

/// Replays the saved moves, so what comes back is a match that could have been played. Anything else is
/// refused with the cause, as is a save from a newer version.
Result<Save> decode_save(std::string_view text);
Result<Match> decode_match(std::string_view text);

}  // namespace parlor::chess
