#pragma once
// What the analysis board asks of the engine and the human model about the position at the end of a game.
// Each blocks, and the position must have a legal move.

#include <atomic>
#include <functional>

#include "base/parallel.hpp"
#include "chess/coach/reasons/explanation.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess::study {

struct BestLines {
    int depth = 0;
    /// The best first.
    std::vector<coach::Analysis> lines;

    PARLOR_FIELDS(BestLines, depth, lines)
};

/// Gathers the lines that a search reports one by one, and passes on whole sets, a few each second at most.
class LineGatherer {
public:
    LineGatherer(const Position& position, int lines, std::function<void(const BestLines&)> report);

    void add(int rank, int depth, std::chrono::milliseconds elapsed, coach::Analysis line);
    /// The last whole set.
    const BestLines& latest() const { return whole_; }

private:
    std::size_t wanted_;
    std::function<void(const BestLines&)> report_;
    BestLines growing_;
    BestLines whole_;
    std::optional<std::chrono::milliseconds> reported_;
};

/// On the scale that review uses.
BestLines find_lines(const Game& game, int lines, std::uint64_t nodes, const std::atomic<bool>& stop,
                     const Workers& workers, std::function<void(const BestLines&)> report);

struct Threat {
    /// What the other side would play after a pass. Nothing if it would have no move.
    std::optional<Move> move;
    /// Whether allowing that would be a mistake.
    bool serious = false;
    /// What it would win outright.
    std::optional<coach::Explanation> gain;

    PARLOR_FIELDS(Threat, move, serious, gain)
};

/// The side to move must not be in check.
Threat find_threat(const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
                   const Workers& workers);

struct PopularMove {
    Move move{};
    /// From 0 to 1.
    double share = 0;

    PARLOR_FIELDS(PopularMove, move, share)
};

/// Every legal move, the likeliest first.
std::vector<PopularMove> popular_moves(const Game& game, int rating);

}  // namespace parlor::chess::study
