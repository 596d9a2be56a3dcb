#pragma once

// How one feature opens another's page, so that features need not include each other's screens.

#include "chess/coach/puzzle.hpp"
#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"
#include "chess/screens/chess_module.hpp"

namespace parlor::chess {

/// Plays `match`, new or resumed. It becomes the autosave of its kind.
void open_game(ChessModule& chess, Match match);

/// Lists the games in a file or in pasted text. Without one, it offers to open or paste.
void open_games(ChessModule& chess, std::optional<File> file = std::nullopt);

/// Offers to copy or export a match as PGN, and its position as FEN, in a dialog.
void open_sharing(ChessModule& chess, const Match& match);

/// Reviews a match, which has just been `played` unless a time is given, or a game from a file.
void open_review(ChessModule& chess, const Match& match, std::optional<Timestamp> played = std::nullopt);
void open_review(ChessModule& chess, const PgnGame& game);

void open_recent_games(ChessModule& chess);

/// Sets the puzzles that are due, or else those given.
void open_practice(ChessModule& chess);
void open_practice(ChessModule& chess, std::vector<coach::Puzzle> puzzles);

/// Sets one position of a review, which is not kept.
void open_second_try(ChessModule& chess, coach::Puzzle puzzle);

}  // namespace parlor::chess
