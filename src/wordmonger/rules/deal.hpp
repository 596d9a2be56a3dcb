#pragma once

#include <cstdint>
#include <string>

#include "wordmonger/rules/tiles/board.hpp"
#include "wordmonger/rules/tuning.hpp"

namespace parlor::wordmonger {

/// What a level starts from.
struct Deal {
    /// Gems, and no tiles yet.
    Board board;
    /// All of the level's letters, in the order that they drop.
    std::string letters;

    bool operator==(const Deal&) const = default;
};

/// Depends on nothing but its arguments, so everyone who plays a seed gets the same levels.
Deal deal_level(std::uint64_t seed, int level, const Tuning& tuning,
                WordLanguage language = WordLanguage::English);

}  // namespace parlor::wordmonger
