// Prints the network's fastest kernels, and then a number that any difference in the strong search would
// change. scripts/check-arm compares this processor's number with an ARM processor's.

#include <cstdio>

#include "base/random.hpp"
#include "chess/engine/strong/engine.hpp"
#include "chess/engine/strong/network/kernels.hpp"

int main() {
    using namespace parlor::chess;
    strong::Engine engine;
    const std::atomic<bool> never = false;
    parlor::Random random(1);
    Position position = Position::initial();
    std::uint64_t signature = 0;
    for (int ply = 0; ply < 200 && position.has_legal_move(); ++ply) {
        const SearchResult best = engine.search({position, {}, {.depth = 8}}, never).front();
        signature = 31 * signature + best.nodes + static_cast<std::uint64_t>(best.score.centipawns);
        position = position.play(ply < 6 ? random.pick(position.legal_moves()) : best.best_move());
    }
    std::printf("%s %llu\n", strong::available_kernels().back().name.data(),
                static_cast<unsigned long long>(signature));
}
