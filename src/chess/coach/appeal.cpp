#include "chess/coach/appeal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "chess/coach/measures.hpp"

namespace parlor::chess::coach {
namespace {

constexpr int appeal_plies = 6;

/// The worst of three futures for a rival at the end of `before`: the one that it has, its own line played
/// out, and the punishment that the played move got.
Analysis played_out(Analyst& analyst, const Game& before, Analysis rival, std::span<const Move> punishment,
                    std::uint64_t nodes) {
    const Move first = rival.line.front();
    std::vector futures{analyst.play_out(before, {&first, 1}, appeal_plies, nodes)};
    const MoveList replies = before.position().play(first).legal_moves();
    if (!punishment.empty() && std::ranges::find(replies, punishment.front()) != replies.end() &&
        futures.front().line.size() > 1 && futures.front().line[1] != punishment.front()) {
        futures.push_back(
            analyst.play_out(before, std::array{first, punishment.front()}, appeal_plies - 1, nodes));
    }
    for (Analysis& future : futures) {
        if (prefers(before.position().side_to_move(), rival.evaluation, future.evaluation)) {
            rival = std::move(future);
        }
    }
    return rival;
}

}  // namespace

void hear_appeal(Analyst& analyst, const Game& game, std::size_t ply, std::uint64_t nodes,
                 Evidence& evidence) {
    const Game before = game.up_to(ply);
    const Color mover = before.position().side_to_move();
    const std::vector<Move>& punishment = evidence.reply->line;
    Analysis& rival = *evidence.rival;
    const Evaluation hoped = rival.evaluation;
    rival = played_out(analyst, before, rival, punishment, nodes);
    if (win_drop(mover, hoped, rival.evaluation) < inaccuracy_drop) {
        return;
    }
    const auto next = analyst.best_without(std::array{game.moves()[ply], rival.line.front()},
                                           before.position(), before.history(), nodes);
    if (next && prefers(mover, next->evaluation, rival.evaluation)) {
        const Analysis other = played_out(analyst, before, *next, punishment, nodes);
        rival = prefers(mover, other.evaluation, rival.evaluation) ? other : rival;
    }
}

}  // namespace parlor::chess::coach
