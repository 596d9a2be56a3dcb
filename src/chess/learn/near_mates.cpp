#include "chess/learn/near_mates.hpp"

#include <algorithm>

#include "chess/coach/reasons/phrases.hpp"

namespace parlor::chess::learn {
namespace {

enum class Escape { Capture, Step, Block };

Escape kind_of(const Position& position, Move move) {
    if (contains(position.board().checkers(position.side_to_move()), move.capture_square())) {
        return Escape::Capture;
    }
    return position.board().type_at(move.from()) == PieceType::King ? Escape::Step : Escape::Block;
}

}  // namespace

std::optional<Move> way_out(const Position& position) {
    const MoveList moves = position.legal_moves();
    if (!position.in_check() || moves.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(moves, {}, [&](Move move) { return kind_of(position, move); });
}

std::string why_no_mate(const text::Translator& text, const Position& position, Move move) {
    const Position next = position.play(move);
    const auto piece_on = [&](Square square) {
        return coach::piece_phrase(text, tactics::placed(next.board(), square));
    };
    if (!next.has_legal_move()) {
        return text.tr("That is stalemate, a draw: the king is not in check, and nothing can move.");
    }
    const auto escape = way_out(next);
    if (!escape) {
        return text.tr("That is no check: {0} does not attack the king on {1}.", piece_on(move.destination()),
                       name(next.board().king(next.side_to_move())));
    }
    switch (kind_of(next, *escape)) {
        case Escape::Capture:
            return text.tr("That is check, but {0} can capture on {1}.", piece_on(escape->from()),
                           name(escape->to()));
        case Escape::Step:
            return text.tr("That is check, but the king escapes to {0}.", name(escape->to()));
        case Escape::Block:
            break;
    }
    return text.tr("That is check, but {0} can block it on {1}.", piece_on(escape->from()),
                   name(escape->to()));
}

}  // namespace parlor::chess::learn
