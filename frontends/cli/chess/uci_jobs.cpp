#include "cli/chess/uci_jobs.hpp"

#include <algorithm>
#include <utility>

#include "chess/engine/choose_move.hpp"
#include "chess/engine/human/model.hpp"
#include "chess/engine/master.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/rules/perft.hpp"

namespace parlor::chess {
namespace {

std::string info_line(const SearchResult& result, Variant variant, bool ranked) {
    const auto milliseconds = static_cast<std::uint64_t>(result.elapsed.count());
    const Score& score = result.score;
    std::string line =
        fmt::format("info depth {}{} score {} {} nodes {} nps {} time {} pv", result.depth,
                    ranked ? fmt::format(" multipv {}", result.rank) : "", score.mate_in ? "mate" : "cp",
                    score.mate_in.value_or(score.centipawns), result.nodes,
                    result.nodes * 1000 / std::max<std::uint64_t>(milliseconds, 1), milliseconds);
    for (const Move move : result.line) {
        line += " " + to_uci(move, variant);
    }
    return line;
}

/// To three decimals, or to as many as it takes to show that a move is not impossible.
std::string chance_text(int chance) {
    return fmt::format("{:.{}f}", static_cast<double>(chance) / human::certainty,
                       chance < human::certainty / 1000 ? 6 : 3);
}

}  // namespace

SearchThread::Job search_job(const UciOptions& options, strong::Engine& engine, SearchRequest request,
                             std::optional<int> mate_moves, LineWriter& out) {
    return [options, &engine, request = std::move(request), mate_moves, &out](const std::atomic<bool>& stop) {
        const Variant variant = request.position.variant();
        std::optional<Move> announced;
        const auto announce = [&](const SearchResult& found) {
            announced = found.rank == 1 ? found.best_move() : announced;
            out.write(info_line(found, variant, options.lines > 1));
        };
        std::optional<SearchResult> result;
        if (mate_moves) {
            result = search_for_mate(engine, request, *mate_moves, stop, announce);
        } else if (options.limit_strength) {
            result = choose_move(Elo{options.elo}, request, stop, announce);
        } else {
            result = choose_move(options.level, request, stop, announce, &engine);
        }
        if (!result) {
            out.write(request.position.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
            return std::string(no_best_move);
        }
        if (result->from_book) {
            out.write("info string book");
        } else if (announced && *announced != result->best_move()) {
            announce(*result);
        }
        const std::string reply =
            result->line.size() > 1 ? " ponder " + to_uci(result->line[1], variant) : "";
        return "bestmove " + to_uci(result->best_move(), variant) + reply;
    };
}

SearchThread::Job predict_job(SearchRequest request, int rating, LineWriter& out) {
    return [request = std::move(request), rating, &out](const std::atomic<bool>& /*stop*/) {
        std::vector<std::pair<int, std::string>> ranked;
        if (const Position& position = request.position; position.has_legal_move()) {
            const auto forecast = human::Model().foresee({position, request.history, request.recent}, rating);
            for (const int chance : forecast.chances()) {
                ranked.emplace_back(-chance, to_uci(forecast.moves[ranked.size()], position.variant()));
            }
        }
        std::ranges::sort(ranked);
        for (const auto& [less_chance, move] : ranked) {
            out.write(fmt::format("{}: {}", move, chance_text(-less_chance)));
        }
        return "Predicted: " + (ranked.empty() ? to_uci(null_move) : ranked.front().second);
    };
}

SearchThread::Job perft_job(const Position& position, int depth, LineWriter& out) {
    return [position, depth, &out](const std::atomic<bool>& stop) -> std::string {
        if (depth == 0) {
            return "Nodes searched: 1";
        }
        std::uint64_t total = 0;
        for (const Move move : position.legal_moves()) {
            const std::uint64_t nodes = perft(position.play(move), depth - 1, &stop);
            if (stop) {
                return "info string perft was stopped";
            }
            out.write(fmt::format("{}: {}", to_uci(move, position.variant()), nodes));
            total += nodes;
        }
        return fmt::format("\nNodes searched: {}", total);
    };
}

}  // namespace parlor::chess
