#include "chess/coach/reasons/explanation.hpp"

#include <algorithm>

#include "chess/coach/reasons/gains.hpp"
#include "chess/coach/reasons/quiet_reasons.hpp"
#include "chess/tactics/safety.hpp"

namespace parlor::chess::coach {
namespace {

using tactics::Ledger;
using tactics::worth;

constexpr std::size_t plain_line_plies = 5;

/// Whether a difference of `pawns` between two lines accounts for `centipawns` between their evaluations.
/// Too few, and the material has its compensation; too many, and a pawn or two is beside the point.
bool accounts_for(int pawns, int centipawns) {
    constexpr int least_for_a_pawn = 25;
    constexpr int most_for_a_pawn = 350;
    return pawns > 0 && centipawns >= pawns * least_for_a_pawn &&
           (pawns >= worth(PieceType::Knight) || centipawns <= pawns * most_for_a_pawn);
}

/// The opponent's gain, as the punishment of `played`.
Explanation as_punishment(Explanation gain, Move played, const Analysis& best) {
    // What strikes the piece on its new square was not threatened before it went there.
    const bool strikes_moved_piece =
        gain.idea && std::ranges::count(gain.idea->pieces, played.destination(), &PlacedPiece::square) > 0;
    gain.was_threatened = best.threat == gain.line.front() && !strikes_moved_piece;
    gain.line.insert(gain.line.begin(), played);
    gain.key_ply = 1;
    return gain;
}

/// Where the punishment simply takes a piece, says why it can.
void name_the_capture(Explanation& loss, const Scene& scene, const Ledger& line, int debt) {
    const Position& position = scene.position;
    const Move capture = line.move(0);
    if (loss.idea || !position.captured_by(capture) || line.gain_by(0) <= debt ||
        2 * (line.gain_by(0) - debt) < line.lasting_gain() - debt) {
        return;
    }
    const PlacedPiece victim = tactics::placed(position.board(), capture.capture_square());
    if (scene.just_taken && scene.just_taken->square == victim.square &&
        scene.just_taken->type != PieceType::Pawn) {
        loss.claim = Claim::LosingTrade;
        loss.piece = victim;
        loss.prize = scene.just_taken->type;
        return;
    }
    // A piece that is traded, and only a pawn lost on its square, has not been won.
    if (victim.type != PieceType::Pawn && line.gain_by(0) < 2) {
        return;
    }
    loss.piece = victim;
    const bool is_guarded =
        tactics::attackers(position.board(), opposite(position.side_to_move()), victim.square) != 0;
    const bool to_lesser = worth(position.board().type_at(capture.from())) < worth(victim.type);
    loss.claim = is_guarded && !to_lesser ? Claim::Outnumbered : Claim::Hanging;
}

std::optional<Explanation> explain_material(const Scene& scene, Move played, const Analysis& best,
                                            const Analysis& reply) {
    const Color mover = scene.position.side_to_move();
    const Scene next{scene.position.play(played), tactics::capture_by(scene.position, played)};
    const int debt = tactics::balance(next.position, mover) - tactics::balance(scene.position, mover);
    const Ledger punishment(next.position, reply.line);
    const Ledger better(scene.position, best.line);
    const int lost = punishment.lasting_gain() - debt;
    if (!accounts_for(better.lasting_gain() + lost,
                      best.evaluation.centipawns_for(mover) - reply.evaluation.centipawns_for(mover))) {
        return std::nullopt;
    }
    // Neither counts if the other line has most of it too.
    auto loss = -2 * better.lasting_gain() < lost + 1 ? material_gain(next, punishment, debt) : std::nullopt;
    auto missed = -2 * lost < better.lasting_gain() ? material_gain(scene, better, 0) : std::nullopt;
    // Nor has a move missed what it takes itself.
    if (next.just_taken && best.line.front().to() == played.to()) {
        missed.reset();
    }
    if (!loss || (missed && lost < better.lasting_gain())) {
        return missed;
    }
    name_the_capture(*loss, next, punishment, debt);
    return as_punishment(std::move(*loss), played, best);
}

}  // namespace

Scene scene_at(const Game& game, std::size_t ply) {
    return {game.positions()[ply],
            ply > 0 ? tactics::capture_by(game.positions()[ply - 1], game.moves()[ply - 1]) : std::nullopt};
}

Explanation explain(const Scene& scene, Move played, const Analysis& best, const Analysis& reply) {
    const Color mover = scene.position.side_to_move();
    const Evaluation& before = best.evaluation;
    const Evaluation& after = reply.evaluation;

    if (auto draw = immediate_draw(scene, played, reply)) {
        return *draw;
    }
    if (after.is_mate_by(opposite(mover)) && !before.is_mate_by(opposite(mover)) && !reply.line.empty()) {
        return as_punishment(
            mate_in({scene.position.play(played), tactics::capture_by(scene.position, played)}, reply),
            played, best);
    }
    if (before.is_mate_by(mover) && !after.is_mate_by(mover)) {
        return mate_in(scene, best);
    }
    if (auto material = explain_material(scene, played, best, reply)) {
        return *material;
    }
    if (auto quiet = quiet_reason(scene, played, best, reply)) {
        return *quiet;
    }
    Explanation plain{.line = best.line};
    plain.line.resize(std::min(plain.line.size(), plain_line_plies));
    return plain;
}

}  // namespace parlor::chess::coach
