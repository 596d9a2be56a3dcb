#include "chess/rules/perft.hpp"

#include "chess/rules/fastest.hpp"
#include "chess/rules/move_generator.hpp"

namespace parlor::chess {
namespace {

/// Nearly all the time goes here. The last ply is counted, not played.
std::uint64_t count_two_plies(const Position& position) {
    int total = 0;
    for (const Move move : position.legal_moves()) {
        generate_moves<MoveScope::All>(position.play(move).setup(), MoveCounter{total});
    }
    return total;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth, const std::atomic<bool>* stop) {
    if (depth <= 0) {
        return 1;
    }
    if (depth == 1) {
        return position.legal_moves().size();
    }
    if (depth == 2) {
        return call_fastest<count_two_plies>(position);
    }
    std::uint64_t total = 0;
    for (const Move move : position.legal_moves()) {
        if (stop != nullptr && stop->load(std::memory_order_relaxed)) {
            break;
        }
        total += perft(position.play(move), depth - 1, stop);
    }
    return total;
}

}  // namespace parlor::chess
