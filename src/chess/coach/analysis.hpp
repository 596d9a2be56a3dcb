#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/parallel.hpp"
#include "chess/coach/evaluation.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::coach {

struct Effort {
    /// For the first look at an ordinary position. A whole review takes about four times as many for each.
    std::uint64_t nodes = 70'000;
    /// 0 for one on each of the workers' cores. It changes the time taken, and never the result.
    int threads = 0;
    Workers workers{};
};

struct Headway {
    /// The share of the work, rising to 1.
    double done = 0;
    /// A first idea of each position's worth. Empty for the first moment.
    std::vector<Evaluation> evaluations{};

    PARLOR_FIELDS(Headway, done, evaluations)
};

/// It is called on the working threads, one call at a time. May be empty.
using Progress = std::function<void(const Headway&)>;

/// An analysis of each of `game.positions()`; nothing once another thread has set `stop`. Blocks.
/// A move that was played is the start of its position's line unless a better one was found.
std::optional<std::vector<Analysis>> analyse(const Game& game, const Effort& effort,
                                             const std::atomic<bool>& stop, const Progress& progress = {});

}  // namespace parlor::chess::coach
