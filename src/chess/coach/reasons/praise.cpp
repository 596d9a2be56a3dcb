#include "chess/coach/reasons/praise.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "chess/coach/measures.hpp"
#include "chess/coach/reasons/gains.hpp"
#include "chess/tactics/plans.hpp"

namespace parlor::chess::coach {
namespace {

/// In points of Win%: how much worse every other move is than an only move, and the least that one keeps.
constexpr double only_move_gap = 20;
constexpr double playable_chances = 35;
/// A move that keeps this much is good too, however much better another is.
constexpr double clear_edge_chances = 60;
/// A move that keeps this much is not losing.
constexpr double sound_chances = 50;
/// In centipawns: a move that is valued this near to nothing is taken to draw.
constexpr int drawn_within = 10;

std::optional<PlacedPiece> sacrificed(const Scene& scene, const Analysis& best) {
    const std::vector<tactics::Idea> plans = plans_in(tactics::Combination(scene.position, best.line));
    const auto found = std::ranges::find(plans, tactics::Device::Sacrifice, &tactics::Idea::device);
    return found == plans.end() ? std::nullopt : std::optional(found->pieces.front());
}

}  // namespace

std::string_view name(Merit merit) {
    constexpr std::array names{"sacrifice", "tactic", "punishment", "only-move"};
    return names[static_cast<std::size_t>(merit)];
}

std::optional<Praise> praise_for(const Scene& scene, const Analysis& best, const Evaluation& after,
                                 bool follows_mistake) {
    const Color mover = scene.position.side_to_move();
    const double chances =
        win_percent(std::min(best.evaluation.centipawns_for(mover), after.centipawns_for(mover)));
    if (!best.runner_up || chances < playable_chances ||
        verdict_on(mover, best.evaluation, after) != MoveVerdict::Ok) {
        return std::nullopt;
    }
    const double gap = chances - win_percent(best.runner_up->centipawns_for(mover));
    const bool sole_mate = best.evaluation.is_mate_by(mover) && !best.runner_up->is_mate_by(mover);
    const auto gain = gain_of(scene, best);
    if ((gap < inaccuracy_drop && !sole_mate) || (gain && gain->claim == Claim::Recapture)) {
        return std::nullopt;
    }
    // A sacrifice that only draws may be throwing a win away, unless all else loses.
    const bool is_sound = chances >= clear_edge_chances || (chances >= sound_chances && gap >= only_move_gap);
    if (const auto offered = sacrificed(scene, best);
        offered && is_sound && (!gain || gain->claim == Claim::Mate || !gain->idea || gain->idea->ply > 0)) {
        return Praise{Merit::Sacrifice, gain, offered};
    }
    if (gap < mistake_drop && !sole_mate) {
        return std::nullopt;
    }
    if (gain && (gain->idea || gain->claim == Claim::Mate)) {
        return Praise{Merit::Tactic, gain};
    }
    // A move that wins nothing and leaves the game about level has punished nobody.
    if (follows_mistake && chances >= (gain ? sound_chances : clear_edge_chances)) {
        return Praise{Merit::Punishment, gain};
    }
    // Taking what is there for the taking, or leaving check, is too easy to praise.
    const bool obvious = scene.position.in_check() || (gain && gain->line.size() <= 2);
    // A search scores a return to its start as a draw, so a move that only wastes time can look like one.
    const bool others_will_do =
        chances - gap > clear_edge_chances || std::abs(best.runner_up->centipawns) <= drawn_within;
    return gap >= only_move_gap && !obvious && !others_will_do ? std::optional(Praise{Merit::OnlyMove, gain})
                                                               : std::nullopt;
}

}  // namespace parlor::chess::coach
