#include "chess/coach/hint.hpp"

#include "chess/coach/analyst.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/reasons/gains.hpp"
#include "chess/coach/reasons/quiet_reasons.hpp"
#include "chess/tactics/plans.hpp"

namespace parlor::chess::coach {
namespace {

constexpr std::chrono::milliseconds hint_time{1000};
constexpr std::uint64_t threat_searches_in_a_hint = 20;

/// A threat of mate or of material, if the best line leaves the opponent neither.
std::optional<Explanation> parried_threat(Analyst& analyst, const Scene& scene, const Analysis& best,
                                          std::uint64_t nodes) {
    const Position& position = scene.position;
    if (!position.may_pass() || best.evaluation.mate_in ||
        tactics::Ledger(position, best.line).lasting_gain() < 0) {
        return std::nullopt;
    }
    const Analysis unanswered = analyst.best_play(position.pass(), {}, nodes);
    const auto threat = unanswered.line.empty() ? std::nullopt : gain_of({position.pass()}, unanswered);
    const Color mover = position.side_to_move();
    if (!threat || win_drop(mover, best.evaluation, unanswered.evaluation) < mistake_drop) {
        return std::nullopt;
    }
    const Move first = threat->line.front();
    const bool takes_at_once =
        threat->claim == Claim::Material && !threat->idea && position.pass().captured_by(first);
    if (threat->claim != Claim::Mate && !takes_at_once) {
        return std::nullopt;
    }
    return Explanation{.claim = Claim::Threat,
                       .line = {best.line.front()},
                       .piece = takes_at_once ? tactics::capture_by(position.pass(), first) : std::nullopt,
                       .mate_in = threat->mate_in};
}

}  // namespace

std::optional<Explanation> find_hint(const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
                                     const Workers& workers) {
    Analyst analyst(stop, workers);
    analyst.limit_time(hint_time);
    const Scene scene = scene_at(game, game.moves().size());
    const auto best = analyst.best_without({}, scene.position, game.history(), nodes);
    if (!best) {
        return std::nullopt;
    }
    const Color mover = scene.position.side_to_move();
    // Where mate is coming anyway, material and plans are beside the point.
    if (!best->evaluation.is_mate_by(opposite(mover))) {
        if (auto gain = gain_of(scene, *best)) {
            return gain;
        }
        if (auto defence = parried_threat(analyst, scene, *best, nodes / threat_searches_in_a_hint + 1)) {
            return defence;
        }
        for (const tactics::Idea& idea : plans_in(tactics::Combination(scene.position, best->line))) {
            if (suits(idea.device, best->evaluation.centipawns_for(mover))) {
                return Explanation{.claim = Claim::Plan, .line = best->line, .idea = idea};
            }
        }
    }
    return Explanation{.line = {best->line.front()}};
}

}  // namespace parlor::chess::coach
