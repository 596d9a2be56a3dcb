#pragma once

#include <optional>
#include <string>

#include "chess/rules/position.hpp"
#include "text/translator.hpp"

namespace parlor::chess::learn {

/// The plainest way out of a check: taking the attacker, then a step of the king, then a block. Nothing if
/// there is no check, or no way.
std::optional<Move> way_out(const Position& position);

/// For a legal move that does not mate: that it gives no check, or stalemate, or how the check is met.
std::string why_no_mate(const text::Translator& text, const Position& position, Move move);

}  // namespace parlor::chess::learn
