#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "chess/rules/move.hpp"

namespace parlor::chess {

/// The moves of one position, without allocation.
class MoveList {
public:
    /// Nine queens, two each of rooks, bishops and knights, and a king could not exceed this even if
    /// each had the board to itself; `Position` allows no more material.
    static constexpr std::size_t capacity = 9 * 27 + 2 * (14 + 13 + 8) + 8 + 2;

    void push_back(Move move) {
        assert(size_ < capacity);
        moves_[size_++] = move;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

    const Move& operator[](std::size_t place) const { return moves_[place]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    std::array<Move, capacity> moves_;
    std::size_t size_ = 0;
};

}  // namespace parlor::chess
