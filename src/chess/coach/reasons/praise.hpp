#pragma once

#include <optional>
#include <string_view>

#include "chess/coach/reasons/explanation.hpp"

namespace parlor::chess::coach {

enum class Merit { Sacrifice, Tactic, Punishment, OnlyMove };

/// "sacrifice", "tactic", "punishment" or "only-move".
std::string_view name(Merit merit);

struct Praise {
    Merit merit = Merit::OnlyMove;
    /// What the move wins, if it wins something outright.
    std::optional<Explanation> gain{};
    /// The piece that a sacrifice offers, where it stands after the move.
    std::optional<PlacedPiece> offered{};

    bool operator==(const Praise&) const = default;
};

/// What is good about the first move of `best`, which was played and led to `after`; usually nothing.
std::optional<Praise> praise_for(const Scene& scene, const Analysis& best, const Evaluation& after,
                                 bool follows_mistake);

}  // namespace parlor::chess::coach
