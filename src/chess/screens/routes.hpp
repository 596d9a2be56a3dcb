#pragma once

// How one feature opens another's page, so that features need not include each other's screens.

#include <functional>
#include <memory>

#include "chess/coach/practice/puzzle.hpp"
#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/kept_game.hpp"

namespace parlor::chess {

namespace study {
class MoveTree;
class OpenGame;
}  // namespace study

/// Plays `match`, new or resumed. It becomes the autosave of its kind.
void open_game(ChessModule& chess, Match match);

/// Lists the games in a file or in pasted text. Without one, it offers to open or paste.
void open_games(ChessModule& chess, std::optional<File> file = std::nullopt);

/// Offers to copy or export a match as PGN, and its position as FEN, in a dialog.
void open_sharing(ChessModule& chess, const Match& match);

/// Reviews a match that has just ended, or the main line of a game on the analysis board.
void open_review(ChessModule& chess, const Match& match);
void open_review(ChessModule& chess, std::shared_ptr<study::OpenGame> game);

/// The board starts where the main line first has `shown`, or else at the beginning.
void open_analysis(ChessModule& chess, library::KeptGame game,
                   const std::optional<Position>& shown = std::nullopt);
void open_position_editor(ChessModule& chess, const Position& position);
/// The same editor, which closes and gives its position to `on_picked`.
void open_position_picker(ChessModule& chess, const Position& position,
                          std::function<void(const Position&)> on_picked);

enum class LinkKind { ToLookAt, ToPlayOn };
/// `code` is what a link has after its "=".
void open_link(ChessModule& chess, LinkKind kind, std::string_view code);
/// Goes on with `game` against a friend, who is sent a link after each move.
void open_game_by_link(ChessModule& chess, const Game& game);

/// Lists every game, or those that reach a position.
void open_library(ChessModule& chess, const std::optional<Position>& reaching = std::nullopt);
void open_insights(ChessModule& chess);

/// A file whose games have been counted.
struct GameSource {
    File file;
    /// As in `PgnOptions`.
    std::string encoding;
    std::string detected_encoding;
    int games = 0;
};

void open_import(ChessModule& chess, GameSource source);

/// Lessons, puzzles, endgames and openings.
void open_learn(ChessModule& chess);
/// Offers to add the line that leads to the node `here`, or every line, to the repertoire.
void open_line_adding(ChessModule& chess, const study::MoveTree& tree, int here);

/// Sets the puzzles that are due, or else those given.
void open_practice(ChessModule& chess);
void open_practice(ChessModule& chess, std::vector<coach::Puzzle> puzzles);

/// Sets one position of a review, which is not kept.
void open_second_try(ChessModule& chess, coach::Puzzle puzzle);

}  // namespace parlor::chess
