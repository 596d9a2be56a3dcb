#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chess/saves/results.hpp"

namespace parlor::chess {

std::string encode_result(const MatchResult& result, const Match& finished);

Result<MatchResult> decode_result(std::string_view text);

/// What `decode_result` gives, many times faster; nothing if the text is damaged or at all unusual.
std::optional<MatchResult> skim_result(std::string_view text);

/// By skimming if it can, and otherwise by decoding.
std::optional<MatchResult> summary_of_result(std::string_view text);

/// The whole match that a result holds.
Result<Match> decode_result_match(std::string_view text);

/// A readable result with another `number`, and otherwise as it was.
std::string renumber_result(std::string_view text, std::uint64_t number);

}  // namespace parlor::chess
