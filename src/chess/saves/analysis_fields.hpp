#pragma once

// The parts that stored reviews and puzzles share. Each reader throws `storage::Damage`.

#include <span>
#include <string>

#include "chess/coach/evaluation.hpp"
#include "chess/coach/practice/schedule.hpp"
#include "store/form.hpp"

namespace parlor::chess::coach {

/// Coordinates, with spaces between the moves and castling as the king onto its rook.
std::string moves_text(std::span<const Move> moves);

/// Moves that can be played in turn from `position`.
std::vector<Move> moves_in(const storage::Field& field, Position position);

nlohmann::json analysis_json(const Analysis& analysis);

enum class LineNeed { Optional, Required };

/// An analysis of `position`.
Analysis analysis_in(const storage::Field& field, const Position& position, LineNeed need);

/// Its members go in the object that has the schedule.
nlohmann::json schedule_json(const Schedule& schedule);
Schedule schedule_in(const storage::Field& json);

}  // namespace parlor::chess::coach
