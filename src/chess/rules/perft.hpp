#pragma once

#include <atomic>
#include <cstdint>

#include "chess/rules/position.hpp"

namespace parlor::chess {

/// The number of move sequences of exactly `depth` plies, the standard test of a move generator.
/// Once `stop` is set, it returns early with a count that is too low.
std::uint64_t perft(const Position& position, int depth, const std::atomic<bool>* stop = nullptr);

}  // namespace parlor::chess
