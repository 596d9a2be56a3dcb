#pragma once

#include <cstdint>
#include <iosfwd>
#include <span>
#include <vector>

#include "tools/chess/human/people.hpp"

namespace parlor::chess::tools {

struct Training {
    std::span<const RatedGame> games;
    std::span<const RatedGame> unseen;  ///< the fit to these is logged after each pass
    int passes;
};

/// The weights of the network that scores every move at a glance.
std::vector<std::uint8_t> train_intuition(const Training& training, std::ostream& log);

/// The weights of the network that corrects those scores after a search.
std::vector<std::uint8_t> train_calculation(const Training& training, std::span<const std::uint8_t> intuition,
                                            std::ostream& log);

}  // namespace parlor::chess::tools
