#include "chess/engine/strong/move_picker.hpp"

#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess::strong {
namespace {

constexpr int priority_per_victim_unit = 16;
constexpr int killer_priority = 4 * Merit::limit;
/// A promising capture may lose a little, and still be tried early.
constexpr int priority_per_unit_risked = 128;

}  // namespace

MovePicker::MovePicker(const Position& position, const MoveList& moves, const MoveHistory& history,
                       const MoveContext& context, Move remembered, Move killer)
    : position_(position),
      moves_(moves),
      history_(history),
      context_(context),
      remembered_(remembered),
      killer_(killer) {}

std::optional<Move> MovePicker::next() {
    if (stage_ == Stage::Remembered) {
        stage_ = Stage::RankTactical;
        if (remembered_ != Move{} && moves_.contains(remembered_)) {
            return remembered_;
        }
    }
    if (stage_ == Stage::RankTactical) {
        stage_ = Stage::Tactical;
        rank_tactical();
    }
    if (stage_ == Stage::Tactical) {
        while (next_ < size_) {
            const Entry best = take_best();
            if (exchange_wins(position_, best.move, -std::max(best.priority, 0) / priority_per_unit_risked)) {
                return best.move;
            }
            entries_[losing_++] = best;
        }
        stage_ = Stage::Quiet;
        rank_quiet();
    }
    if (stage_ == Stage::Quiet) {
        if (!skips_quiet_ && next_ < size_) {
            return take_best().move;
        }
        stage_ = Stage::Losing;
        next_ = 0;
    }
    return next_ < losing_ ? std::optional(entries_[next_++].move) : std::nullopt;
}

void MovePicker::rank_tactical() {
    for (const Move move : moves_) {
        if (move != remembered_ && !is_quiet(position_, move)) {
            const int gain = trade_value(position_.captured_by(move).value_or(PieceType::King)) +
                             (move.promotion() == PieceType::Queen ? trade_value(PieceType::Queen) : 0);
            entries_[size_++] = {move,
                                 priority_per_victim_unit * gain + history_.tactical(position_, move) / 2};
        }
    }
}

void MovePicker::rank_quiet() {
    if (skips_quiet_) {
        return;
    }
    for (const Move move : moves_) {
        if (move != remembered_ && is_quiet(position_, move)) {
            entries_[size_++] = {
                move, move == killer_ ? killer_priority : history_.quiet(position_, move, context_)};
        }
    }
}

MovePicker::Entry MovePicker::take_best() {
    std::size_t best = next_;
    int highest = entries_[best].priority;
    for (std::size_t place = next_ + 1; place < size_; ++place) {
        best = entries_[place].priority > highest ? place : best;
        highest = std::max(highest, entries_[place].priority);
    }
    std::swap(entries_[best], entries_[next_]);
    return entries_[next_++];
}

}  // namespace parlor::chess::strong
