#pragma once

#include <atomic>
#include <optional>

#include "base/parallel.hpp"
#include "chess/coach/reasons/explanation.hpp"

namespace parlor::chess::coach {

/// About half a second on a desktop. A slower device stops at a second.
inline constexpr std::uint64_t hint_nodes = 700'000;

/// The strong engine's move at the end of `game`, as the key move of what it achieves. Nothing if there is no
/// legal move. It blocks, and once `stop` is set its answer is worthless.
std::optional<Explanation> find_hint(const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
                                     const Workers& workers = {});

}  // namespace parlor::chess::coach
