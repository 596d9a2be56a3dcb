#include "chess/coach/analyst.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "chess/coach/calibration.hpp"
#include "chess/coach/checking_mates.hpp"
#include "chess/coach/measures.hpp"
#include "chess/engine/mate_search.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess::coach {
namespace {

/// Enough for these short searches, and quick to clear.
constexpr int analyst_hash_megabytes = 2;

/// The exact search looks this far for a mate, and further once there is known to be one.
constexpr int exact_mate_moves = 2;
constexpr int exact_known_mate_moves = 4;

}  // namespace

std::vector<Key> drawing_history(const Position& position, std::span<const Key> history) {
    const auto recent = history.last(std::min<std::size_t>(history.size(), position.halfmove_clock()));
    std::vector<Key> keys;
    for (const Key key : recent) {
        const bool stands_twice = key == position.key() || std::ranges::count(recent, key) > 1;
        keys.push_back(stands_twice ? key : Key{});
    }
    return keys;
}

Analyst::Analyst(const std::atomic<bool>& stop, const Workers& workers)
    : engine_({.hash_megabytes = analyst_hash_megabytes}, workers), stop_(&stop) {}

Analysis Analyst::best_play(const Position& position, std::span<const Key> history, std::uint64_t nodes) {
    switch (status(position, history)) {
        case Status::Ongoing:
            return *best_without({}, position, history, nodes);
        case Status::Checkmate:
            return {evaluation_of({.mate_in = 0}, position.side_to_move())};
        default:
            return {};
    }
}

std::optional<Analysis> Analyst::best_without(std::span<const Move> excluded, const Position& position,
                                              std::span<const Key> history, std::uint64_t nodes,
                                              std::optional<Evaluation> to_beat) {
    SearchRequest request{position, drawing_history(position, history), {.nodes = nodes, .time = time_}};
    std::ranges::copy_if(position.legal_moves(), std::back_inserter(request.limits.root_moves),
                         [&](Move move) { return std::ranges::find(excluded, move) == excluded.end(); });
    if (request.limits.root_moves.empty()) {
        return std::nullopt;
    }
    const auto search_afresh = [&](const SearchRequest& asked) {
        engine_.clear();
        return settles_ ? search_until_settled(asked, Settling(position, nodes, to_beat))
                        : search(engine_, asked);
    };
    SearchResult best = search_minding_checks(request, search_afresh, *stop_);
    const int known = best.score.mate_in.value_or(0);
    SearchBudget budget({.nodes = nodes}, *stop_);
    if (auto mate = find_mate(
            request, known > 0 ? std::min(known - 1, exact_known_mate_moves) : exact_mate_moves, budget)) {
        best = std::move(*mate);
    }
    best.line.resize(std::min(best.line.size(), longest_line));
    return Analysis{calibrated(best, position), best.line};
}

Analysis Analyst::play_out(Game game, std::span<const Move> opening, int plies, std::uint64_t nodes) {
    const std::size_t start = game.moves().size();
    for (const Move move : opening) {
        game.play(move);
    }
    engine_.clear();
    Evaluation evaluation;
    std::vector<Move> rest;
    for (; plies > 0 && game.status() == Status::Ongoing; --plies) {
        const Position& position = game.position();
        const SearchResult found =
            search(engine_, {position, drawing_history(position, game.history()), {.nodes = nodes}});
        evaluation = calibrated(found, position);
        rest.assign(found.line.begin() + 1, found.line.end());
        game.play(found.best_move());
    }
    if (const auto winner = game.winner()) {
        evaluation.centipawns = winner == Color::White ? mate_centipawns : -mate_centipawns;
    }
    constexpr int short_of_mate = 2000;
    Analysis played{{std::clamp(evaluation.centipawns, -short_of_mate, short_of_mate)},
                    {game.moves().begin() + static_cast<std::ptrdiff_t>(start), game.moves().end()}};
    played.line.insert(played.line.end(), rest.begin(), rest.end());
    played.line.resize(std::min(played.line.size(), longest_line));
    return played;
}

std::optional<Move> Analyst::threat(const Position& position, const Evaluation& best, std::uint64_t nodes) {
    const auto unanswered = position.may_pass() ? best_without({}, position.pass(), {}, nodes) : std::nullopt;
    if (!unanswered || win_drop(position.side_to_move(), best, unanswered->evaluation) < mistake_drop) {
        return std::nullopt;
    }
    return unanswered->line.front();
}

double Analyst::second_opinion(Move better, Move played, const Position& position,
                               std::span<const Key> history, std::uint64_t nodes) {
    const auto drop_by = [&](strong::Engine& engine) {
        const auto worth_of = [&](Move move) {
            SearchRequest request{position, drawing_history(position, history), {.nodes = nodes}};
            request.limits.root_moves = {move};
            engine.clear();
            return calibrated(search(engine, request), position);
        };
        return win_drop(position.side_to_move(), worth_of(better), worth_of(played));
    };
    strong::Engine plain({.hash_megabytes = 1, .network = false});
    return std::min(drop_by(engine_), drop_by(plain));
}

std::optional<Analysis> Analyst::short_mate(const Position& position, std::span<const Key> history,
                                            std::uint64_t nodes, std::vector<Move> first_moves) const {
    SearchRequest request{position, drawing_history(position, history)};
    request.limits.root_moves = std::move(first_moves);
    SearchBudget budget({.nodes = nodes}, *stop_);
    const auto mate = find_mate(request, exact_known_mate_moves, budget);
    return mate ? std::optional(Analysis{calibrated(*mate, position), mate->line}) : std::nullopt;
}

SearchResult Analyst::search(strong::Engine& engine, const SearchRequest& request) {
    SearchResult best = engine.search(request, *stop_).front();
    nodes_searched_ += best.nodes;
    return best;
}

SearchResult Analyst::search_until_settled(SearchRequest request, Settling settling) {
    request.limits.nodes = settling.most_nodes();
    request.limits.is_enough = [&](const SearchResult& depth) { return settling.is_enough(depth); };
    SearchResult best = search(engine_, request);
    best.score = settling.steadied(best.score);
    return best;
}

}  // namespace parlor::chess::coach
