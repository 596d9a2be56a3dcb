#include "chess/engine/strong/evaluation/endings.hpp"

#include "chess/engine/classic/values.hpp"
#include "chess/engine/strong/evaluation/pawn_ending.hpp"
#include "chess/engine/strong/evaluation/pawn_terms.hpp"

namespace parlor::chess::strong {
namespace {

constexpr int scale_with_opposite_bishops = 16;
constexpr int scale_without_pawns = 40;
constexpr int scale_per_pawn = 6;

constexpr int won_pawn_ending_value = 900;
constexpr int value_per_pawn_step = 30;
constexpr int won_ending_value = 1500;
constexpr int value_per_point = 120;
constexpr int value_per_step_to_corner = 20;
constexpr int value_per_step_to_bishops_corner = 60;
constexpr int value_per_step_between_kings = 12;

/// The side's knights, bishops, rooks and queens, counted as 3, 3, 5 and 9 pawns.
int officer_points(const Board& board, Color color) {
    using enum PieceType;
    return 3 * count(board.pieces(color, Knight) | board.pieces(color, Bishop)) +
           5 * count(board.pieces(color, Rook)) + 9 * count(board.pieces(color, Queen));
}

bool has_both_colours(Bitboard squares) {
    return (squares & dark_squares) != 0 && (squares & ~dark_squares) != 0;
}

/// Pawns on one edge file cannot drive a king from its corner, nor can a bishop of the other colour.
bool holds_the_corner(const Board& board, Color leader) {
    const Bitboard pawns = board.pieces(leader, PieceType::Pawn);
    const int file = file_of(first_square(pawns));
    if (edge_distance(file) != 0 || (pawns & ~file_mask(file)) != 0) {
        return false;
    }
    const Square corner = square_at(file, relative_rank(leader, 7));
    const Bitboard other_colour = contains(dark_squares, corner) ? ~dark_squares : dark_squares;
    const Bitboard useless = board.pieces(PieceType::Bishop) & other_colour;
    return (classic::officers(board, leader) & ~useless) == 0 &&
           distance(board.king(opposite(leader)), corner) <= 1;
}

bool can_force_mate(const Board& board, Color color) {
    const Bitboard bishops = board.pieces(color, PieceType::Bishop);
    return (board.straight_sliders() & board.pieces(color)) != 0 || has_both_colours(bishops) ||
           count(board.pieces(color, PieceType::Knight)) >= (bishops != 0 ? 1 : 3);
}

int cornering_value(const Board& board, Square king) {
    const Bitboard bishops = board.pieces(PieceType::Bishop);
    if (board.straight_sliders() != 0 || bishops == 0 || has_both_colours(bishops)) {
        return value_per_step_to_corner * (6 - edge_distance(file_of(king)) - edge_distance(rank_of(king)));
    }
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = (bishops & dark_squares) != 0 ? file_of(king) : 7 - file_of(king);
    return value_per_step_to_bishops_corner * std::abs(7 - file - rank_of(king));
}

int mating_value(const Board& board, Color winner) {
    const Square king = board.king(opposite(winner));
    const int points = officer_points(board, winner) + count(board.pieces(PieceType::Pawn));
    const int steps = file_distance(king, board.king(winner)) + rank_distance(king, board.king(winner));
    return won_ending_value + value_per_point * points + cornering_value(board, king) -
           value_per_step_between_kings * steps;
}

/// For `side`, whose opponent has a bare king.
std::optional<int> value_against_king(const Position& position, Color side) {
    const Board& board = position.board();
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    const int officers = officer_points(board, side);
    if (can_force_mate(board, side)) {
        return mating_value(board, side);
    }
    if (pawns == 0 || holds_the_corner(board, side)) {
        return drawn_value;
    }
    int best_rank = 0;
    for (const Square pawn : SquaresOf(pawns)) {
        if (is_won({side, pawn, board.king(side), board.king(opposite(side)), position.side_to_move()})) {
            best_rank = std::max(best_rank, relative_rank(side, rank_of(pawn)));
        }
    }
    if (best_rank > 0) {
        return won_pawn_ending_value + value_per_point * (officers + count(pawns)) / 2 +
               value_per_pawn_step * best_rank;
    }
    return officers == 0 && !has_several(pawns) ? std::optional(drawn_value) : std::nullopt;
}

/// With one pawn and a like piece each, a king in the pawn's path draws: Philidor's position and its kin.
bool blocks_the_last_pawn(const Board& board, Color leader) {
    const Square pawn = first_square(board.pieces(leader, PieceType::Pawn));
    const Square king = board.king(opposite(leader));
    const int pawn_rank = relative_rank(leader, rank_of(pawn));
    const bool has_rooks = board.pieces(PieceType::Rook) != 0;
    return file_of(king) == file_of(pawn) && relative_rank(leader, rank_of(king)) > pawn_rank &&
           (!has_rooks || relative_rank(leader, rank_of(board.king(leader))) < 5);
}

/// A rook's or bishop's pawn on its seventh rank, beside its king, draws against a queen whose king is far.
bool holds_against_queen(const Board& board, Color leader) {
    const Color defender = opposite(leader);
    const Bitboard pawns = board.pieces(defender, PieceType::Pawn);
    if (count(board.occupied()) != 4 || pawns == 0 || board.pieces(leader, PieceType::Queen) == 0) {
        return false;
    }
    const Square pawn = first_square(pawns);
    const int from_edge = edge_distance(file_of(pawn));
    return (from_edge == 0 || from_edge == 2) && relative_rank(defender, rank_of(pawn)) == 6 &&
           distance(board.king(defender), offset(pawn, pawn_step(defender))) <= 1 &&
           distance(board.king(leader), pawn) > 4;
}

}  // namespace

int game_phase(const Board& board) {
    using enum PieceType;
    return std::min(count(board.pieces(Knight) | board.pieces(Bishop)) + 2 * count(board.pieces(Rook)) +
                        4 * count(board.pieces(Queen)),
                    full_phase);
}

int winnable_scale(const Board& board, Color leader) {
    const int pawns = count(board.pieces(leader, PieceType::Pawn));
    const int own = officer_points(board, leader);
    const int enemy = officer_points(board, opposite(leader));
    if (pawns == 0 && (own - enemy <= 3 || !can_force_mate(board, leader))) {
        // Where there are queens or many pieces, an attack may still win.
        constexpr int most_quiet_points = 8;
        return own <= 3 ? 0 : own <= most_quiet_points ? drawn_scale : 2 * drawn_scale;
    }
    if (pawns > 0 && holds_the_corner(board, leader)) {
        return 0;
    }
    const bool opposite_bishops = own == 3 && enemy == 3 && has_both_colours(board.pieces(PieceType::Bishop));
    const bool last_pawn = pawns == 1 && own == enemy && (own == 3 || own == 5);
    if ((last_pawn && blocks_the_last_pawn(board, leader)) || holds_against_queen(board, leader)) {
        return drawn_scale;
    }
    if (own - enemy > 3) {
        return full_scale;
    }
    const int base = opposite_bishops ? scale_with_opposite_bishops : scale_without_pawns;
    return std::min(base + scale_per_pawn * pawns, full_scale);
}

std::optional<int> known_value(const Position& position) {
    for (const Color side : colors) {
        if (!has_several(position.board().pieces(opposite(side)))) {
            const auto value = value_against_king(position, side);
            return value && side == Color::Black ? -*value : value;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::chess::strong
