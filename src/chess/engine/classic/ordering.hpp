#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "chess/engine/classic/values.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess::classic {

/// What a search has learnt about which moves refute others: killer moves and history.
class MoveOrdering {
public:
    /// Higher is tried sooner: captures that lose nothing, killers, other quiet moves by history, and
    /// last, below zero, captures that lose material.
    int priority(const Position& position, Move move, int ply) const;

    void record_cutoff(const Position& position, Move move, int ply, int depth);

private:
    using BySquares = std::array<std::array<int, square_count>, square_count>;

    std::array<std::array<Move, 2>, max_plies> killers_{};
    std::array<BySquares, colors.size()> history_{};
};

/// Hands out moves best first. It sorts as it goes, because most nodes need only a move or two.
class MovePicker {
public:
    /// `first`, if it is among `moves`, comes before all.
    MovePicker(const Position& position, const MoveList& moves, const MoveOrdering& ordering, int ply,
               Move first = {});

    /// Leaves out the captures and promotions that lose material.
    void drop_losing_moves();

    std::optional<Move> next();

private:
    struct Entry {
        Move move;
        int priority;
    };

    std::array<Entry, MoveList::capacity> entries_;
    std::size_t size_ = 0;
};

}  // namespace parlor::chess::classic
