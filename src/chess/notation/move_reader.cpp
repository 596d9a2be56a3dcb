#include "chess/notation/move_reader.hpp"

#include <string>

#include "chess/notation/move_pattern.hpp"
#include "chess/notation/san.hpp"
#include "chess/notation/text.hpp"
#include "chess/rules/find_move.hpp"

namespace parlor::chess {
namespace {

using ErrorKind = MoveError::Kind;

tl::unexpected<MoveError> refuse_text(ErrorKind kind, std::string_view text, std::string_view cause) {
    return refuse(MoveError{kind, fmt::format("{} {}", quote(text), cause)});
}

Result<Move, MoveError> read_castling_move(const Position& position, bool king_side, std::string_view text) {
    const Color us = position.side_to_move();
    const Square king = position.board().king(us);
    for (const Square rook : SquaresOf(position.castling_rooks() & position.board().pieces(us))) {
        if ((rook > king) != king_side) {
            continue;
        }
        const auto move = find_move(position, king, rook);
        if (move) {
            return *move;
        }
        if (move.error() == MoveRefusal::KingInCheck) {
            return refuse_text(ErrorKind::KingInCheck, text,
                               "is illegal: it castles out of, through or into check");
        }
        return refuse_text(ErrorKind::Illegal, text, "is illegal: a piece is in the way");
    }
    return refuse_text(ErrorKind::Illegal, text,
                       fmt::format("is illegal: {} may not castle on that side", name(us)));
}

/// The mover's pieces that the pattern could mean.
Bitboard candidates(const Position& position, const MovePattern& pattern) {
    const Board& board = position.board();
    return pattern.origins & board.pieces(position.side_to_move()) &
           (pattern.piece ? board.pieces(*pattern.piece) : all_squares);
}

/// The legal moves that fit, with the queen standing in for a promotion that is not named.
MoveList fitting_moves(const Position& position, const MovePattern& pattern) {
    const Bitboard movers = candidates(position, pattern);
    MoveList fitting;
    for (const Move move : position.legal_moves()) {
        if (!contains(movers, move.from()) || !is_carried_by(move, move.from(), pattern.to)) {
            continue;
        }
        // "e1g1" means castling. "Kg1" does not, as it is more likely a typing mistake.
        const bool spelt_out = !move.is_castling() || !has_several(pattern.origins);
        const bool promotes_right = move.promotion() == pattern.promotion ||
                                    (!pattern.promotion && move.promotion() == PieceType::Queen);
        if (spelt_out && promotes_right) {
            fitting.push_back(move);
        }
    }
    return fitting;
}

tl::unexpected<MoveError> explain_illegal(const Position& position, const MovePattern& pattern,
                                          std::string_view text) {
    const Bitboard movers = candidates(position, pattern);
    for (const Square from : SquaresOf(movers)) {
        const auto move = find_move(position, from, pattern.to);
        if (!move && move.error() == MoveRefusal::KingInCheck) {
            return refuse_text(ErrorKind::KingInCheck, text, "is illegal: the king would be in check");
        }
        if (move && pattern.promotion) {
            return refuse_text(ErrorKind::Illegal, text, "is illegal: only a pawn on the last rank promotes");
        }
    }
    const std::string_view side = name(position.side_to_move());
    std::string cause;
    if (pattern.piece) {
        cause =
            fmt::format("{} has no such {} that can go to {}", side, name(*pattern.piece), name(pattern.to));
    } else if (const Square from = first_square(pattern.origins); movers == 0) {
        cause = fmt::format("{} has no piece on {}", side, name(from));
    } else {
        cause = fmt::format("the {} on {} cannot go to {}", name(position.board().type_at(from)), name(from),
                            name(pattern.to));
    }
    return refuse_text(ErrorKind::Illegal, text, "is illegal: " + cause);
}

Result<Move, MoveError> read_ordinary_move(const Position& position, const MovePattern& pattern,
                                           std::string_view text) {
    const MoveList fitting = fitting_moves(position, pattern);
    if (fitting.size() == 1) {
        return fitting[0];
    }
    if (!fitting.empty()) {
        std::string choices;
        for (const Move move : fitting) {
            choices += (choices.empty() ? "" : " or ") + to_san(position, move);
        }
        return refuse_text(ErrorKind::Ambiguous, text, "is ambiguous: it could be " + choices);
    }
    if (pattern.may_be_bishop) {
        const MovePattern bishop{
            .piece = PieceType::Bishop, .to = pattern.to, .promotion = pattern.promotion};
        auto move = read_ordinary_move(position, bishop, text);
        if (move || move.error().kind != ErrorKind::Illegal) {
            return move;
        }
    }
    return explain_illegal(position, pattern, text);
}

}  // namespace

Result<Move, MoveError> read_move(const Position& position, std::string_view text,
                                  std::optional<PieceType> default_promotion) {
    using Form = MovePattern::Form;
    std::optional<MovePattern> pattern = parse_move_pattern(text);
    if (!pattern) {
        return refuse_text(ErrorKind::Malformed, text, "is not a move");
    }
    if (pattern->form == Form::Null) {
        return refuse_text(ErrorKind::NullMove, text, "is a null move, and a player may not pass");
    }
    if (pattern->form != Form::Ordinary) {
        return read_castling_move(position, pattern->form == Form::KingSideCastling, text);
    }
    auto move = read_ordinary_move(position, *pattern, text);
    if (!move || !move->promotion() || pattern->promotion) {
        return move;
    }
    if (!default_promotion) {
        return refuse_text(ErrorKind::MissingPromotion, text, "does not say what the pawn becomes");
    }
    pattern->promotion = default_promotion;
    return read_ordinary_move(position, *pattern, text);
}

}  // namespace parlor::chess
