#pragma once

#include "chess/screens/learn/puzzles/puzzle_session.hpp"

namespace parlor::chess::learn {

/// The score of a streak or of three minutes, and its puzzles.
void open_contest_result(Learning& learning, const PuzzleSession& session);

/// At the solver's first move.
void analyse_puzzle(Learning& learning, const Game& line);

}  // namespace parlor::chess::learn
