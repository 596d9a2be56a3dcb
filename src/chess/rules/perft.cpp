#include "chess/rules/perft.hpp"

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

#if defined(__x86_64__) && defined(__GNUC__)

/// The same code compiled for instructions that the first x86-64 processors lack.
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] std::uint64_t count_two_plies_bmi(const Position& position) {
    return count_two_plies(position);
}

[[gnu::target("popcnt"), gnu::flatten]] std::uint64_t count_two_plies_popcnt(const Position& position) {
    return count_two_plies(position);
}

std::uint64_t count_two_plies_fastest(const Position& position) {
    if (!__builtin_cpu_supports("popcnt")) {
        return count_two_plies(position);
    }
    const bool has_bmi = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    return has_bmi ? count_two_plies_bmi(position) : count_two_plies_popcnt(position);
}

#else

std::uint64_t count_two_plies_fastest(const Position& position) {
    return count_two_plies(position);
}

#endif

}  // namespace

std::uint64_t perft(const Position& position, int depth, const std::atomic<bool>* stop) {
    if (depth <= 0) {
        return 1;
    }
    if (depth == 1) {
        return position.legal_moves().size();
    }
    if (depth == 2) {
        return count_two_plies_fastest(position);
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
