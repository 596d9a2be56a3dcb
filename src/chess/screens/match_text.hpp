#pragma once

// What every screen calls the opponents, the sides, the clocks and the ways that a match ends.

#include <chrono>
#include <string>
#include <string_view>

#include "chess/play/match.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// "easy", "the fox" or "match me". An outside engine goes by its own name, or is "engine" while it has none.
std::string opponent_name(const text::Translator& text, const Opponent& opponent);
/// A line on how that kind of opponent plays.
std::string opponent_detail(const text::Translator& text, const Opponent& opponent);

/// "white"
std::string side_name(const text::Translator& text, Color side);
/// "white to move"
std::string to_move_text(const text::Translator& text, Color side);
/// "white wins"
std::string wins_text(const text::Translator& text, Color side);
/// "Morphy – black": a side stands in for a missing name.
std::string players_text(const text::Translator& text, const std::string& white, const std::string& black);
/// A PGN result as it is printed: "½–½" for "1/2-1/2", and nothing for "*".
std::string result_text(std::string_view pgn_result);

/// "white to move · move 12", with `lead` as its first part.
std::string with_move_number(const text::Translator& text, const std::string& lead, const Position& position);

/// Why a match ended, as a sentence. Empty while it goes on.
std::string ending_reason(const text::Translator& text, const Match& match);

/// "0.5 s"
std::string seconds_text(const text::Translator& text, std::chrono::milliseconds time);
/// "5 min", "3 + 2", or "none" for no time at all.
std::string allowance_text(const text::Translator& text, const Allowance& allowance);
/// The same for a screen reader.
std::string spoken_allowance(const text::Translator& text, const Allowance& allowance);

}  // namespace parlor::chess
