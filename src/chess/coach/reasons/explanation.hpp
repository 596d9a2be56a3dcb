#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "chess/coach/evaluation.hpp"
#include "chess/tactics/idea.hpp"
#include "chess/tactics/theme.hpp"

namespace parlor::chess::coach {

using tactics::PlacedPiece;

/// What a sentence claims. wording.cpp has the sentence for each.
enum class Claim {
    /// Nothing: there is only a better line.
    None,

    // What the key move does, be it the punishment or the better move.
    Mate,
    /// It wins material, perhaps by an `idea`, and perhaps exactly a `prize`. It may take `piece` at once.
    Material,
    /// It does `idea`, and wins no material at once.
    Plan,
    /// It takes back `piece`.
    Recapture,

    // What the bad move did.
    Hanging,         ///< to `piece`
    Outnumbered,     ///< `piece` has too few defenders
    LosingTrade,     ///< of `piece` for `prize`
    EvenTrade,       ///< of `piece`, which the better move keeps
    LostPawnEnding,  ///< by a trade
    DrawnEnding,     ///< likewise
    WrongCapturer,   ///< of `piece`
    Bait,            ///< it took `piece`
    Threat,          ///< it ignored one that wins no material at once
    WeakCover,
    LostCastling,
    Stalemate,
    Repetition,
};

/// What is wrong with a move, or right with the best one, and the evidence.
struct Explanation {
    Claim claim = Claim::None;
    /// The evidence, from the position *before* the move: the bad move and its punishment, or else the better
    /// play. Never empty.
    std::vector<Move> line{};
    /// The place in `line` of the move that the sentence names: 1 for a punishment, 0 for a better move.
    /// A bad move that ends the game is all of its line, and has 1 too.
    int key_ply = 0;
    /// Its plies count from the key move.
    std::optional<tactics::Idea> idea{};
    std::optional<PlacedPiece> piece{};
    std::optional<PieceType> prize{};
    int mate_in = 0;
    /// Whether the punishment was threatened before the bad move.
    bool was_threatened = false;
    /// Of the tactic that was allowed or missed.
    std::vector<tactics::Theme> themes{};
    /// The verdict is in doubt, so the sentence gives facts and the engine's preference, and says so.
    bool is_unsure = false;

    bool is_punishment() const { return key_ply > 0; }
    std::optional<Move> key_move() const {
        return key_ply < std::ssize(line) ? std::optional(line[key_ply]) : std::nullopt;
    }

    PARLOR_FIELDS(Explanation, claim, line, key_ply, idea, piece, prize, mate_in, was_threatened, themes,
                  is_unsure)
};

/// The kind of explanation, for other programs: "hanging", "fork", "mate-allowed" and so on.
std::string_view motif_name(const Explanation& explanation);

/// A position, and what the move before it took.
struct Scene {
    Position position;
    std::optional<PlacedPiece> just_taken{};
};

Scene scene_at(const Game& game, std::size_t ply);

/// Why `played` is worse than the line of `best`, which analyses the scene. `reply` analyses the position
/// after `played`. A claim is made only if those lines bear it out.
Explanation explain(const Scene& scene, Move played, const Analysis& best, const Analysis& reply);

}  // namespace parlor::chess::coach
