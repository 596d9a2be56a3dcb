#include "chess/ui/move_events.hpp"

namespace parlor::chess {

std::vector<Chess::Event> events_of(const Position& before, Move move) {
    std::vector events{Chess::Moved};
    if (before.captured_by(move)) {
        events.push_back(Chess::Captured);
    }
    if (move.is_castling()) {
        events.push_back(Chess::Castled);
    }
    if (move.promotion()) {
        events.push_back(Chess::Promoted);
    }
    if (const Position after = before.play(move); after.in_check()) {
        events.push_back(after.has_legal_move() ? Chess::Checked : Chess::Mated);
    }
    return events;
}

Chess::Reading reading_of(MoveError::Kind kind) {
    switch (kind) {
        case MoveError::Kind::Malformed:
            return Chess::NotAMove;
        case MoveError::Kind::KingInCheck:
            return Chess::ExposesKing;
        case MoveError::Kind::Ambiguous:
            return Chess::Ambiguous;
        default:
            return Chess::NotLegal;
    }
}

}  // namespace parlor::chess
