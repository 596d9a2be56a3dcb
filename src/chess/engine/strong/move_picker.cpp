#include "chess/engine/strong/move_picker.hpp"

#include <span>

#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess::strong {
namespace {

constexpr int priority_per_victim_unit = 16;
constexpr int killer_priority = 4 * Merit::limit;
/// For taking a piece out of a cheaper one's reach. Putting it there costs as much.
constexpr int escape_priority = 4000;
constexpr int escape_priority_per_type = 1500;
constexpr int safe_check_priority = 6000;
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
            if (exchange_wins(position_, move_of(best),
                              -std::max(priority_of(best), 0) / priority_per_unit_risked)) {
                return move_of(best);
            }
            entries_[losing_++] = best;
        }
        stage_ = Stage::Quiet;
        rank_quiet();
    }
    if (stage_ == Stage::Quiet) {
        if (!skips_quiet_ && next_ < size_) {
            return move_of(take_best());
        }
        stage_ = Stage::Losing;
        next_ = 0;
    }
    return next_ < losing_ ? std::optional(move_of(entries_[next_++])) : std::nullopt;
}

/// Adds the quiet moves, or the others.
template <class Priority>
void MovePicker::rank(bool quiet, Priority priority) {
    std::size_t size = size_;
    for (std::size_t place = 0; place < moves_.size(); ++place) {
        entries_[size] = static_cast<int>(place);
        size += int{is_quiet(position_, moves_[place]) == quiet} & int{moves_[place] != remembered_};
    }
    for (Entry& entry : std::span(entries_).subspan(size_, size - size_)) {
        entry = (priority(moves_[entry]) + 1) * (1 << place_bits) - 1 - entry;
    }
    size_ = size;
}

void MovePicker::rank_tactical() {
    rank(false, [&](Move move) {
        const int gain = trade_value(position_.captured_by(move).value_or(PieceType::King)) +
                         (move.promotion() == PieceType::Queen ? trade_value(PieceType::Queen) : 0);
        return priority_per_victim_unit * gain + history_.tactical(position_, move) / 2;
    });
}

void MovePicker::rank_quiet() {
    if (skips_quiet_) {
        return;
    }
    const Board& board = position_.board();
    const Color them = opposite(position_.side_to_move());
    const Square king = board.king(them);
    const Bitboard diagonals = bishop_attacks(king, board.occupied());
    const Bitboard straights = rook_attacks(king, board.occupied());
    const std::array checks{pawn_attacks(them, bit(king)), knight_attacks(king), diagonals, straights,
                            diagonals | straights,         Bitboard{0}};
    rank(true, [&](Move move) {
        const int type = index(board.type_at(move.from()));
        const Bitboard unsafe = context_.cheaper_threats[type];
        const int escapes = int{contains(unsafe, move.from())} - int{contains(unsafe, move.to())};
        const int bonus = escapes * (escape_priority + escape_priority_per_type * type) +
                          int{contains(checks[type] & ~context_.threats, move.to())} * safe_check_priority;
        return move == killer_ ? killer_priority : bonus + history_.quiet(position_, move, context_);
    });
}

MovePicker::Entry MovePicker::take_best() {
    // One pass carries the best along, and leaves the others behind in any order.
    Entry best = entries_[next_++];
    for (Entry& entry : std::span(entries_).subspan(next_, size_ - next_)) {
        const Entry lesser = std::min(best, entry);
        best = std::max(best, entry);
        entry = lesser;
    }
    return best;
}

}  // namespace parlor::chess::strong
