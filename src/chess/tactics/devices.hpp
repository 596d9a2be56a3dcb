#pragma once

// The tactics that are known by what follows them. Each finder looks at one of the attacker's plies.

#include <optional>

#include "chess/tactics/idea.hpp"

namespace parlor::chess::tactics {

using Finder = std::optional<Idea> (*)(const Combination& line, int ply);

/// The first idea that `finder` has for any of the attacker's plies.
std::optional<Idea> find_first(const Combination& line, Finder finder);

/// The pieces other than pawns that the move attacks, and that are undefended or worth more than the
/// mover. The greatest is first.
std::vector<PlacedPiece> prongs(const Combination& line, int ply);

/// A fork whose piece goes on to take one of the prongs.
std::optional<Idea> winning_fork(const Combination& line, int ply);
/// A pin that is made or attacked, and whose piece is then taken.
std::optional<Idea> winning_pin(const Combination& line, int ply);
/// A capture that cannot be answered, because the only defender is pinned.
std::optional<Idea> pinned_defender(const Combination& line, int ply);

std::optional<Idea> skewer(const Combination& line, int ply);
std::optional<Idea> discovery(const Combination& line, int ply);
std::optional<Idea> double_check(const Combination& line, int ply);
std::optional<Idea> trap(const Combination& line, int ply);
std::optional<Idea> captured_defender(const Combination& line, int ply);
std::optional<Idea> deflection(const Combination& line, int ply);
std::optional<Idea> attraction(const Combination& line, int ply);
std::optional<Idea> promotion(const Combination& line, int ply);

}  // namespace parlor::chess::tactics
