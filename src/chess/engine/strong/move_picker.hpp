#pragma once

#include <array>
#include <optional>

#include "chess/engine/strong/experience.hpp"

namespace parlor::chess::strong {

inline bool is_quiet(const Position& position, Move move) {
    // Added up, since which moves capture is too irregular for a branch.
    const bool takes = contains(position.board().pieces(opposite(position.side_to_move())), move.to());
    return int{takes} + int{move.is_en_passant()} + int{move.promotion().has_value()} == 0;
}

/// Hands out moves best first: the hash move, captures that lose nothing, quiet moves by their
/// history and the threats, then the other captures. A group is ranked only once it is reached.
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

    /// A priority and a place in `moves_`, in one number, so that the best is a plain maximum.
    using Entry = int;
    static constexpr int place_bits = 9;
    static_assert(MoveList::capacity <= 1U << place_bits);

    Move move_of(Entry entry) const { return moves_[~entry & ((1 << place_bits) - 1)]; }
    static int priority_of(Entry entry) { return entry >> place_bits; }

    template <class Priority>
    void rank(bool quiet, Priority priority);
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
