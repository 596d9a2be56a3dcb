#include "tools/chess/judge.hpp"

#include "chess/notation/fen.hpp"

namespace parlor::chess::tools {

Result<Judge> Judge::start(const Contestant& judge, const std::string& cache_file) {
    auto engine = UciEngine::start(judge.engine);
    if (!engine) {
        return fail("{}", engine.error().message);
    }
    Judge started(std::move(*engine), judge.limits, cache_file);
    if (!cache_file.empty() && !started.cache_.is_open()) {
        return fail("cannot write {}", cache_file);
    }
    return started;
}

Judge::Judge(UciEngine engine, SearchLimits limits, const std::string& cache_file)
    : engine_(std::move(engine)), limits_(std::move(limits)), cache_(cache_file, std::ios::app) {
    std::ifstream file(cache_file);
    int centipawns = 0;
    int mate_in = 0;
    for (std::string question; file >> centipawns >> mate_in >> std::ws && std::getline(file, question);) {
        known_[question] = {centipawns, mate_in == 0 ? std::nullopt : std::optional(mate_in)};
    }
}

Result<std::vector<coach::Evaluation>> Judge::evaluate(Game game) {
    if (const auto ready = engine_.new_game(game.start().variant()); !ready) {
        return fail("{}", ready.error().message);
    }
    std::vector<coach::Evaluation> evaluations(game.positions().size());
    do {
        const auto evaluation = evaluate_end(game);
        if (!evaluation) {
            return refuse(evaluation.error());
        }
        evaluations[game.moves().size()] = *evaluation;
    } while (game.undo());
    return evaluations;
}

Result<coach::Evaluation> Judge::evaluate_end(const Game& game) {
    if (const Status ending = game.status(); ending != Status::Ongoing) {
        return ending == Status::Checkmate
                   ? coach::evaluation_of({.mate_in = 0}, game.position().side_to_move())
                   : coach::Evaluation{};
    }
    const std::string question = fmt::format(
        "{}, depth {}, nodes {}, time {}: {}", engine_.name(), limits_.depth.value_or(0),
        limits_.nodes.value_or(0), limits_.time ? limits_.time->count() : 0, to_fen(game.position()));
    if (const auto found = known_.find(question); found != known_.end()) {
        return found->second;
    }
    const auto reply = engine_.search(game, limits_);
    if (!reply) {
        return fail("{}", reply.error().message);
    }
    if (!reply->score) {
        return fail("{} gave no score", engine_.name());
    }
    const coach::Evaluation evaluation = coach::evaluation_of(*reply->score, game.position().side_to_move());
    cache_ << fmt::format("{} {} {}\n", evaluation.centipawns, evaluation.mate_in.value_or(0), question)
           << std::flush;
    return known_[question] = evaluation;
}

}  // namespace parlor::chess::tools
