#include "chess/coach/explanation.hpp"

#include <algorithm>
#include <array>

#include "chess/coach/tactics.hpp"

namespace parlor::chess::coach {
namespace {

constexpr std::size_t plain_line_plies = 5;

/// Whether a difference of `pawns` between two lines accounts for `centipawns` between their evaluations.
/// Too few, and the material has its compensation; too many, and a pawn or two is beside the point.
bool accounts_for(int pawns, int centipawns) {
    constexpr int least_for_a_pawn = 25;
    constexpr int most_for_a_pawn = 350;
    return pawns > 0 && centipawns >= pawns * least_for_a_pawn &&
           (pawns >= worth(PieceType::Knight) || centipawns <= pawns * most_for_a_pawn);
}

std::optional<Explanation> explain_loss(const Ledger& played) {
    auto hanging = find_hanging_piece(played);
    if (hanging && hanging->targets.front().type != PieceType::Pawn) {
        return hanging;
    }
    if (auto fork = find_fork(played)) {
        return fork;
    }
    if (auto pin = find_pin(played)) {
        return pin;
    }
    // If more than pawns are lost, the pawn is not the story.
    return -played.lasting_gain() < worth(PieceType::Knight) ? hanging : std::nullopt;
}

std::optional<Explanation> explain_material(const Ledger& played, const Ledger& better, int centipawns) {
    if (!accounts_for(better.lasting_gain() - played.lasting_gain(), centipawns)) {
        return std::nullopt;
    }
    auto loss = explain_loss(played);
    // A win is not missed if the played move gets most of it too.
    auto missed =
        2 * played.lasting_gain() < better.lasting_gain() ? find_material_win(better) : std::nullopt;
    const bool lost_more = -played.lasting_gain() >= better.lasting_gain();
    return loss && (lost_more || !missed) ? loss : missed;
}

}  // namespace

std::string_view name(Motif motif) {
    constexpr std::array<std::string_view, 7> names{"none",         "hanging",     "fork",           "pin",
                                                    "mate-allowed", "mate-missed", "material-missed"};
    return names[static_cast<std::size_t>(motif)];
}

Explanation explain(const Position& position, Move played, const Analysis& best, const Analysis& reply) {
    const Color mover = position.side_to_move();
    const Evaluation& before = best.evaluation;
    const Evaluation& after = reply.evaluation;
    const std::vector<Move> punished = preceded_by(played, mover, reply).line;

    if (after.is_mate_by(opposite(mover)) && !before.is_mate_by(opposite(mover)) && !reply.line.empty()) {
        return {.motif = Motif::MateAllowed, .line = punished, .key_ply = 1, .mate_in = *after.mate_in};
    }
    if (before.is_mate_by(mover) && !after.is_mate_by(mover)) {
        return {.motif = Motif::MateMissed, .line = best.line, .mate_in = *before.mate_in};
    }
    if (auto material = explain_material(Ledger(position, punished), Ledger(position, best.line),
                                         before.centipawns_for(mover) - after.centipawns_for(mover))) {
        return *material;
    }
    Explanation plain{.line = best.line};
    plain.line.resize(std::min(plain.line.size(), plain_line_plies));
    return plain;
}

}  // namespace parlor::chess::coach
