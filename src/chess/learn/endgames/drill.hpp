#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "chess/learn/script.hpp"

namespace parlor::chess::learn {

enum class Aim {
    Mate,
    /// Get a queen or a rook, or the other side's last piece, and stay winning.
    Win,
    /// Draw.
    Hold,
};

struct Drill {
    std::string id;
    Words chapter{};
    Words title{};
    /// The method, in a few sentences that hold for every start, however it is turned.
    Words advice{};
    Aim aim = Aim::Mate;
    /// The learner is to move.
    std::vector<Position> starts{};
};

Result<std::vector<Drill>> read_drills(std::string_view script);

/// One of the starts, perhaps mirrored, and perhaps with the colours changed.
Position varied_start(const Drill& drill, Random& random);

}  // namespace parlor::chess::learn
