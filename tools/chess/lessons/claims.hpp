#pragma once

#include "chess/coach/analyst.hpp"
#include "chess/learn/lessons/lesson.hpp"

namespace parlor::chess::tools {

inline constexpr std::uint64_t proofreading_nodes = 40'000;

/// Whether a `claim` of `step` is true. It throws `learn::ScriptFault` if the claim cannot be read.
bool is_true(const learn::Entry& claim, const learn::Step& step, coach::Analyst& analyst);

}  // namespace parlor::chess::tools
