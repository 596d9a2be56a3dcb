#pragma once

#include <fstream>
#include <map>
#include <string>

#include "chess/coach/evaluation.hpp"
#include "tools/chess/engine_match.hpp"

namespace parlor::chess::tools {

/// An outside engine's evaluations, each paid for once. A line of the cache is "CENTIPAWNS MATE QUESTION".
class Judge {
public:
    /// `cache_file` is read and added to, and may be empty.
    static Result<Judge> start(const Contestant& judge, const std::string& cache_file);

    /// One for each of `game.positions()`.
    Result<std::vector<coach::Evaluation>> evaluate(Game game);
    Result<coach::Evaluation> evaluate_end(const Game& game);

private:
    Judge(UciEngine engine, SearchLimits limits, const std::string& cache_file);

    UciEngine engine_;
    SearchLimits limits_;
    std::ofstream cache_;
    std::map<std::string, coach::Evaluation> known_;
};

}  // namespace parlor::chess::tools
