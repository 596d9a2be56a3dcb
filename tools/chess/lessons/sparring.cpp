#include "tools/chess/lessons/sparring.hpp"

#include <ostream>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/learn/endgames/referee.hpp"
#include "chess/notation/fen.hpp"

namespace parlor::chess::tools {

Result<int> spar(std::span<const learn::Drill> drills, const Contestant& learner, std::uint64_t referee_nodes,
                 std::ostream& out) {
    auto engine = UciEngine::start(learner.engine);
    if (!engine) {
        return fail("{}", engine.error().message);
    }
    const std::atomic<bool> never = false;
    int failures = 0;
    for (const learn::Drill& drill : drills) {
        for (const Position& start : drill.starts) {
            Game game(start);
            learn::Ruling ruling;
            int unclear = 0;
            while (!ruling.achieved && ruling.standing != learn::Standing::Slipped) {
                const auto reply = engine->search(game, learner.limits);
                if (!reply) {
                    return fail("{}", reply.error().message);
                }
                game.play(reply->move);
                ruling = rule_on(drill.aim, game, referee_nodes, never);
                unclear += ruling.standing == learn::Standing::Unclear ? 1 : 0;
                game.play(ruling.reply.value_or(null_move));
            }
            failures += ruling.achieved ? 0 : 1;
            out << fmt::format("{}: {} ({} unclear) {}: {}\n", drill.id,
                               ruling.achieved ? "passed" : "FAILED", unclear, to_fen(start),
                               coach::numbered_moves(start, game.moves(), coach::Medium::File))
                << std::flush;
        }
    }
    return failures;
}

}  // namespace parlor::chess::tools
