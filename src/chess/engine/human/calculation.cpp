#include "chess/engine/human/calculation.hpp"

#include <numeric>

#include "chess/engine/human/network.hpp"

namespace parlor::chess::human {
namespace {

constexpr std::size_t most_candidates = 6;
/// A move that is this much less likely than the likeliest, about 1 in 55, is not worth a search.
constexpr int unlikely_gap = 4 * score_unit;
/// For each search. Few positions need as many, and it bounds the time that a move takes.
constexpr std::uint64_t most_nodes = 10'000;

std::vector<std::size_t> likeliest(std::span<const int> scores) {
    std::vector<std::size_t> places(scores.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::sort(places, {}, [&](std::size_t place) { return std::pair(-scores[place], place); });
    const int least = scores[places.front()] - unlikely_gap;
    places.resize(std::min(places.size(), most_candidates));
    std::erase_if(places, [&](std::size_t place) { return scores[place] < least; });
    return places;
}

}  // namespace

int candidate_value(Score score) {
    if (score.mate_in) {
        return (*score.mate_in > 0 ? candidate_mate : -candidate_mate) -
               100 * std::clamp(*score.mate_in, -5, 5);
    }
    return std::clamp(score.centipawns, -2000, 2000);
}

int expectation(int centipawns) {
    constexpr int half_way_centipawns = 300;
    return 500 + 500 * centipawns / (std::abs(centipawns) + half_way_centipawns);
}

std::vector<Candidate> calculate(const Situation& situation, std::span<const int> scores,
                                 strong::Engine& engine) {
    const MoveList moves = situation.position.legal_moves();
    const std::atomic<bool> never = false;
    SearchRequest request{.position = situation.position,
                          .history = {situation.history.begin(), situation.history.end()},
                          .limits = {.depth = calculated_plies, .nodes = most_nodes}};
    engine.clear();
    std::vector<std::size_t> places = likeliest(scores);
    const SearchResult chosen = engine.search(request, never).front();
    if (std::ranges::find(places, place_of(chosen.best_move(), moves)) == places.end()) {
        places.push_back(place_of(chosen.best_move(), moves));
    }

    std::vector<Candidate> candidates;
    for (const std::size_t place : places) {
        candidates.push_back({.place = place});
        candidates.back().values.fill(candidate_value(chosen.score));
        request.limits.root_moves.push_back(moves[place]);
    }
    request.limits.lines = static_cast<int>(places.size());
    // The table would give every depth the deepest one's values.
    engine.clear();
    engine.search(request, never, [&](const SearchResult& line) {
        auto& values =
            std::ranges::find(candidates, place_of(line.best_move(), moves), &Candidate::place)->values;
        std::fill(values.begin() + line.depth - 1, values.end(), candidate_value(line.score));
    });
    return candidates;
}

void ask_calculation(const Position& position, int rating, std::span<const int> scores,
                     std::span<const Candidate> candidates, Question& question) {
    std::array<int, calculated_plies> best = candidates.front().values;
    for (const Candidate& candidate : candidates) {
        std::ranges::transform(best, candidate.values, best.begin(),
                               [](int a, int b) { return std::max(a, b); });
    }
    question.clear();
    FeatureWriter shared(question.shared, 0);
    add_rating(shared, rating);
    shared.add(band<-2100, -600, -250, -80, 80, 250, 600, 2100>(best.back()));
    shared.add(band<9, 15, 23>(count(position.board().occupied())));
    shared.add(whether(position.fullmove_number() <= 5));

    const MoveList moves = position.legal_moves();
    for (const Candidate& candidate : candidates) {
        FeatureWriter out(question.of_moves, shared.next());
        const auto& values = candidate.values;
        for (int ply = 0; ply < calculated_plies; ++ply) {
            out.add(band<1, 12, 30, 60, 110, 200, 350, 700, 1500>(best[ply] - values[ply]));
        }
        out.add(band<10, 25, 50, 100, 170, 270, 400>(expectation(best.back()) - expectation(values.back())));
        out.add(band<-600, -250, -110, -45, 45, 110, 250, 600>(values.back() - values.front()));
        out.add(band<-2850, -2100, 2100, 2750, 2850>(values.back()));
        out.add(band<1, 100, 250, 450, 700, 1000, 1400>(scores[candidates.front().place] -
                                                        scores[candidate.place]));
        const Move move = moves[candidate.place];
        out.add(whether(position.captured_by(move).has_value()) * whether(position.play(move).in_check()));
        question.ends.push_back(question.of_moves.size());
        question.vocabulary = out.next();
    }
}

}  // namespace parlor::chess::human
