#include "chess/engine/classic/ordering.hpp"

#include <algorithm>
#include <limits>

#include "chess/engine/classic/exchange.hpp"

namespace parlor::chess::classic {
namespace {

constexpr int max_history_priority = 1'000'000;
constexpr int killer_priority = 2'000'000;
constexpr int capture_priority = 3'000'000;

}  // namespace

int MoveOrdering::priority(const Position& position, Move move, int ply) const {
    if (const int gain = immediate_gain(position, move); gain > 0) {
        const PieceType mover = position.board().type_at(move.from());
        const int exchange = gain >= piece_value(mover) ? 0 : exchange_value(position, move);
        return exchange < 0 ? exchange : capture_priority + gain - index(mover);
    }
    if (move == killers_[ply][0]) {
        return killer_priority + 1;
    }
    if (move == killers_[ply][1]) {
        return killer_priority;
    }
    return history_[index(position.side_to_move())][index(move.from())][index(move.to())];
}

void MoveOrdering::record_cutoff(const Position& position, Move move, int ply, int depth) {
    if (immediate_gain(position, move) > 0) {
        return;
    }
    if (killers_[ply][0] != move) {
        killers_[ply] = {move, killers_[ply][0]};
    }
    int& history = history_[index(position.side_to_move())][index(move.from())][index(move.to())];
    history = std::min(history + depth * depth, max_history_priority);
}

MovePicker::MovePicker(const Position& position, const MoveList& moves, const MoveOrdering& ordering, int ply,
                       Move first) {
    for (const Move move : moves) {
        entries_[size_++] = {
            move, move == first ? std::numeric_limits<int>::max() : ordering.priority(position, move, ply)};
    }
}

void MovePicker::drop_losing_moves() {
    const auto loses = [](const Entry& entry) { return entry.priority < 0; };
    size_ = std::remove_if(entries_.begin(), entries_.begin() + size_, loses) - entries_.begin();
}

std::optional<Move> MovePicker::next() {
    if (size_ == 0) {
        return std::nullopt;
    }
    Entry& best = *std::ranges::max_element(entries_.begin(), entries_.begin() + size_, {}, &Entry::priority);
    const Move move = best.move;
    best = entries_[--size_];
    return move;
}

}  // namespace parlor::chess::classic
