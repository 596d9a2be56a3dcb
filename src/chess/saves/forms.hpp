#pragma once

// The collections that chess keeps, and the form of the values in each.

#include "store/form.hpp"

namespace parlor::chess {

inline constexpr const char* autosaves_collection = "chess.autosaves";
inline constexpr const char* slots_collection = "chess.slots";
/// Its names are serial numbers of equal width, so it lists the oldest first.
inline constexpr const char* recent_collection = "chess.recent";
inline constexpr const char* held_collection = "chess.held";
/// Version 2 writes the id and the seed as text.
inline constexpr storage::Form match_form{"parlor-chess-match", 2, "saved game"};

inline constexpr const char* results_collection = "chess.results";
/// Version 2 writes the id as text, and adds the opponent's rating.
inline constexpr storage::Form result_form{"parlor-chess-result", 2, "result"};

inline constexpr const char* help_collection = "chess.help";
inline constexpr storage::Form help_form{"parlor-chess-help", 1, "note of help taken"};

inline constexpr const char* usual_game_collection = "chess.settings";
inline constexpr storage::Form usual_game_form{"parlor-chess-usual-game", 1, "choice of game"};

/// Named by serial numbers too.
inline constexpr const char* reviews_collection = "chess.reviews";
inline constexpr storage::Form review_form{"parlor-chess-review", 1, "review"};

inline constexpr const char* puzzles_collection = "chess.puzzles";
inline constexpr storage::Form puzzle_form{"parlor-chess-puzzle", 1, "puzzle"};

inline constexpr const char* mined_collection = "chess.mined";
inline constexpr storage::Form mined_form{"parlor-chess-mined", 1, "note of a mined match"};

inline constexpr const char* packs_collection = "chess.packs";
inline constexpr storage::Form pack_form{"parlor-chess-pack", 1, "pack of games"};

inline constexpr const char* single_games_collection = "chess.games";
/// JSON can make a game's PGN twice as long.
inline constexpr storage::Form single_game_form{"parlor-chess-game", 1, "edited game", 9 * 1024};

inline constexpr const char* insights_collection = "chess.insights";
inline constexpr storage::Form insight_form{"parlor-chess-insight", 1, "note of a reviewed game"};

/// The names that the player goes by in imported games: as they are written, under their folded forms.
inline constexpr const char* own_names_collection = "chess.names";

inline constexpr const char* feats_collection = "chess.feats";
inline constexpr storage::Form feat_form{"parlor-chess-feat", 1, "note of progress"};

inline constexpr const char* attempts_collection = "chess.attempts";
inline constexpr storage::Form attempt_form{"parlor-chess-attempt", 1, "try at a puzzle"};

inline constexpr const char* repertoire_collection = "chess.repertoire";
inline constexpr storage::Form line_form{"parlor-chess-line", 1, "line of a repertoire"};

inline constexpr const char* puzzle_packs_collection = "chess.puzzle-packs";
inline constexpr storage::Form puzzle_pack_form{"parlor-chess-puzzle-pack", 1, "pack of puzzles"};

}  // namespace parlor::chess
