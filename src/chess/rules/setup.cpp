#include "chess/rules/setup.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

/// Far beyond the longest possible game, and far below overflow.
constexpr int max_move_counter = 1'000'000;

using Flaw = Impossibility::Kind;

std::optional<Impossibility> check_material(const Board& board, Color color) {
    const auto number = [&](PieceType type) { return count(board.pieces(color, type)); };
    const auto beyond = [&](PieceType type, int at_start) { return std::max(0, number(type) - at_start); };
    if (number(PieceType::King) == 0) {
        return Impossibility{Flaw::NoKing, color};
    }
    if (number(PieceType::King) > 1) {
        return Impossibility{Flaw::ManyKings, color, number(PieceType::King)};
    }
    if (number(PieceType::Pawn) > 8) {
        return Impossibility{Flaw::ManyPawns, color, number(PieceType::Pawn)};
    }
    const int promoted = beyond(PieceType::Queen, 1) + beyond(PieceType::Rook, 2) +
                         beyond(PieceType::Bishop, 2) + beyond(PieceType::Knight, 2);
    if (promoted + number(PieceType::Pawn) > 8) {
        return Impossibility{Flaw::ManyPieces, color};
    }
    return {};
}

std::optional<Impossibility> check_checks(const Board& board, Color mover) {
    if (board.checkers(opposite(mover)) != 0) {
        return Impossibility{Flaw::WaitingInCheck, opposite(mover)};
    }
    // A double check is always discovered, so at least one of the two checkers is a slider.
    const Bitboard checkers = board.checkers(mover);
    const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
    if (count(checkers) > 2 || has_several(checkers & ~sliders)) {
        return Impossibility{Flaw::ManyCheckers, mover, count(checkers)};
    }
    return {};
}

std::string message_of(const Impossibility& flaw) {
    const std::string_view side = name(flaw.side);
    switch (flaw.kind) {
        case Flaw::NoKing:
            return fmt::format("{} has no king", side);
        case Flaw::ManyKings:
            return fmt::format("{} has {} kings", side, flaw.count);
        case Flaw::ManyPawns:
            return fmt::format("{} has {} pawns", side, flaw.count);
        case Flaw::ManyPieces:
            return fmt::format("{} has more pieces than promotions can explain", side);
        case Flaw::PawnOnEdge:
            return fmt::format("a pawn cannot stand on {}", name(flaw.square));
        case Flaw::WaitingInCheck:
            return fmt::format("{} is in check but it is {}'s move", side, name(opposite(flaw.side)));
        case Flaw::ManyCheckers:
            break;
    }
    return fmt::format("{} is in check from {} pieces, which no move could cause", side, flaw.count);
}

Bitboard castling_rooks_of(const Setup& setup, Color color) {
    const Square king = setup.board.king(color);
    const Bitboard home = rank_mask(relative_rank(color, 0));
    const Bitboard rooks = setup.castling_rooks & setup.board.pieces(color, PieceType::Rook) & home;
    if (!contains(home, king)) {
        return 0;
    }
    if (setup.variant == Variant::Standard) {
        return file_of(king) == 4 ? rooks & (file_mask(0) | file_mask(7)) : 0;
    }
    const Bitboard queen_side = rooks & (bit(king) - 1);
    const Bitboard king_side = rooks & ~queen_side;
    return (queen_side != 0 ? bit(first_square(queen_side)) : 0) |
           (king_side != 0 ? bit(last_square(king_side)) : 0);
}

}  // namespace

Setup initial_setup() {
    using enum PieceType;
    constexpr std::array home_rank{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook};
    Setup setup;
    for (const Color color : colors) {
        for (int file = 0; file < 8; ++file) {
            setup.board.put(square_at(file, relative_rank(color, 0)), {color, home_rank[file]});
            setup.board.put(square_at(file, relative_rank(color, 1)), {color, Pawn});
        }
    }
    setup.castling_rooks = setup.board.pieces(Rook);
    return setup;
}

std::optional<Impossibility> find_impossibility(const Setup& setup) {
    for (const Color color : colors) {
        if (auto material = check_material(setup.board, color)) {
            return material;
        }
    }
    if (const Bitboard stray = setup.board.pieces(PieceType::Pawn) & (rank_mask(0) | rank_mask(7))) {
        return Impossibility{.kind = Flaw::PawnOnEdge, .square = first_square(stray)};
    }
    return check_checks(setup.board, setup.side_to_move);
}

Result<void> check_possible(const Setup& setup) {
    if (const auto flaw = find_impossibility(setup)) {
        return fail("{}", message_of(*flaw));
    }
    if (setup.halfmove_clock < 0 || setup.halfmove_clock > max_move_counter) {
        return fail("the halfmove clock {} is out of range", setup.halfmove_clock);
    }
    if (setup.fullmove_number < 1 || setup.fullmove_number > max_move_counter) {
        return fail("the move number {} is out of range", setup.fullmove_number);
    }
    return {};
}

Bitboard possible_castling_rooks(const Setup& setup) {
    return castling_rooks_of(setup, Color::White) | castling_rooks_of(setup, Color::Black);
}

bool is_en_passant_possible(const Setup& setup) {
    const Color pusher = opposite(setup.side_to_move);
    if (!setup.en_passant || rank_of(*setup.en_passant) != relative_rank(pusher, 2)) {
        return false;
    }
    const Bitboard passed = bit(*setup.en_passant);
    const Bitboard vacated = passed | forward(setup.side_to_move, passed);
    return (setup.board.occupied() & vacated) == 0 &&
           (setup.board.pieces(pusher, PieceType::Pawn) & forward(pusher, passed)) != 0;
}

}  // namespace parlor::chess
