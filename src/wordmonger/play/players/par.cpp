#include "wordmonger/play/players/par.hpp"

#include <algorithm>

#include "wordmonger/play/players/simulation.hpp"

namespace parlor::wordmonger {
namespace {

int median_daily_score(std::uint64_t seed, PlayerKind kind, int runs, const Lexicon& lexicon) {
    const Replay opening = Replay::begin(Mode::Daily, seed, /*tutorial=*/false, lexicon);
    std::vector<int> scores;
    for (int run = 0; run < runs; ++run) {
        const Random luck = Random::stream(~seed, static_cast<std::uint64_t>(run));
        scores.push_back(simulate_from(opening, kind, luck, lexicon).value().summary.score);
    }
    std::ranges::sort(scores);
    return scores[scores.size() / 2];
}

}  // namespace

int daily_par(std::uint64_t seed, const Lexicon& lexicon) {
    const int casual = median_daily_score(seed, PlayerKind::Casual, 9, lexicon);
    const int expert = median_daily_score(seed, PlayerKind::Expert, 5, lexicon);
    return std::max(10, ((3 * casual + expert) / 4 + 5) / 10 * 10);
}

}  // namespace parlor::wordmonger
