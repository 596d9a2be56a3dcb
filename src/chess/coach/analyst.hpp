#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "chess/coach/evaluation.hpp"
#include "chess/engine/strong/engine.hpp"

namespace parlor::chess::coach {

/// The strong engine, forgetting everything between searches, so that an answer depends on the question
/// alone. Once `stop` is set, its answers are worthless.
class Analyst {
public:
    /// `stop` must outlive the analyst.
    explicit Analyst(const std::atomic<bool>& stop, const Workers& workers = {});

    /// Where the game is over, the result and no line. `history` is as `Game::history`.
    Analysis best_play(const Position& position, std::span<const Key> history, std::uint64_t nodes);

    /// The best play that does not start with `move`; nothing if `move` is forced.
    std::optional<Analysis> alternative_to(Move move, const Position& position, std::span<const Key> history,
                                           std::uint64_t nodes);

private:
    Analysis search(const Position& position, std::span<const Key> history, SearchLimits limits);

    strong::Engine engine_;
    const std::atomic<bool>* stop_;
};

}  // namespace parlor::chess::coach
