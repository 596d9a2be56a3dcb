#pragma once

#include <array>
#include <optional>

#include "chess/engine/strong/experience.hpp"

namespace parlor::chess::strong {

inline bool is_quiet(const Position& position, Move move) {
    return !position.captured_by(move) && !move.promotion();
}

/// Hands out moves best first: the hash move, captures that lose nothing, quiet moves by their
/// history, then the other captures. A group is ranked only once it is reached.
class MovePicker {
public:
    /// Everything passed by reference must outlive it.
    MovePicker(const Position& position, const MoveList& moves, const MoveHistory& history,
               const MoveContext& context, Move remembered, Move killer);

    std::optional<Move> next();

    void skip_quiet_moves() { skips_quiet_ = true; }
    /// Whether the last move handed out was a capture that loses material.
    bool reached_losing_captures() const { return stage_ == Stage::Losing; }

private:
    enum class Stage { Remembered, RankTactical, Tactical, Quiet, Losing };

    struct Entry {
        Move move;
        int priority;
    };

    void rank_tactical();
    void rank_quiet();
    Entry take_best();

    const Position& position_;
    const MoveList& moves_;
    const MoveHistory& history_;
    const MoveContext& context_;
    Move remembered_;
    Move killer_;
    Stage stage_ = Stage::Remembered;
    bool skips_quiet_ = false;
    /// Losing captures gather at the front, in the places of moves that have been handed out.
    std::array<Entry, MoveList::capacity> entries_;
    std::size_t losing_ = 0;
    std::size_t next_ = 0;
    std::size_t size_ = 0;
};

}  // namespace parlor::chess::strong
