#include "chess/study/questions.hpp"

#include <algorithm>

#include "chess/coach/analyst.hpp"
#include "chess/coach/calibration.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/reasons/gains.hpp"
#include "chess/engine/human/model.hpp"

namespace parlor::chess::study {
namespace {

/// Shallower lines change too quickly to read, and may miss that an attacked piece can step away.
constexpr int least_shown_depth = 6;
constexpr std::chrono::milliseconds time_between_reports{250};

}  // namespace

LineGatherer::LineGatherer(const Position& position, int lines, std::function<void(const BestLines&)> report)
    : wanted_(std::min<std::size_t>(lines, position.legal_moves().size())), report_(std::move(report)) {}

void LineGatherer::add(int rank, int depth, std::chrono::milliseconds elapsed, coach::Analysis line) {
    if (rank == 1) {
        growing_ = {depth, {}};
    }
    if (rank != std::ssize(growing_.lines) + 1) {
        return;
    }
    growing_.lines.push_back(std::move(line));
    if (growing_.lines.size() != wanted_) {
        return;
    }
    whole_ = growing_;
    if (depth >= least_shown_depth && (!reported_ || elapsed >= *reported_ + time_between_reports)) {
        reported_ = elapsed;
        report_(whole_);
    }
}

BestLines find_lines(const Game& game, int lines, std::uint64_t nodes, const std::atomic<bool>& stop,
                     const Workers& workers, std::function<void(const BestLines&)> report) {
    LineGatherer gatherer(game.position(), lines, std::move(report));
    SearchRequest request = request_for(game, {.nodes = nodes, .lines = lines});
    request.history = coach::drawing_history(game.position(), game.history());
    strong::Engine({}, workers).search(request, stop, [&](const SearchResult& found) {
        gatherer.add(found.rank, found.depth, found.elapsed,
                     {coach::calibrated(found, game.position()), found.line});
    });
    return gatherer.latest();
}

Threat find_threat(const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
                   const Workers& workers) {
    const Position passed = game.position().pass();
    coach::Analyst analyst(stop, workers);
    const auto unanswered = analyst.best_without({}, passed, {}, nodes);
    if (!unanswered) {
        return {};
    }
    const coach::Evaluation best = analyst.best_play(game.position(), game.history(), nodes).evaluation;
    auto gain = coach::gain_of({passed}, *unanswered);
    // In a lost game the winning chances have little left to fall.
    const bool serious =
        coach::win_drop(game.position().side_to_move(), best, unanswered->evaluation) >= coach::mistake_drop;
    return {unanswered->line.front(), serious || gain.has_value(), std::move(gain)};
}

std::vector<PopularMove> popular_moves(const Game& game, int rating) {
    const std::vector<human::PastMove> recent = human::recent_moves(game, game.moves().size());
    const human::Forecast forecast =
        human::Model().foresee({game.position(), game.history(), recent}, rating);
    const std::vector<int> chances = forecast.chances();
    std::vector<PopularMove> moves;
    for (const Move move : forecast.moves) {
        moves.push_back({move, static_cast<double>(chances[moves.size()]) / human::certainty});
    }
    std::ranges::stable_sort(moves, std::ranges::greater(), &PopularMove::share);
    return moves;
}

}  // namespace parlor::chess::study
