#include "chess/engine/strong/endings.hpp"

#include "chess/engine/classic/values.hpp"
#include "chess/engine/strong/pawn_terms.hpp"

namespace parlor::chess::strong {
namespace {

constexpr int scale_without_winning_material = 6;
constexpr int scale_with_opposite_bishops = 16;
constexpr int scale_without_pawns = 40;
constexpr int scale_per_pawn = 6;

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
           (bishops != 0 && board.pieces(color, PieceType::Knight) != 0);
}

int cornering_value(const Board& board, Square king) {
    const Bitboard bishops = board.pieces(PieceType::Bishop);
    if (board.straight_sliders() != 0 || has_both_colours(bishops)) {
        return value_per_step_to_corner * (6 - edge_distance(file_of(king)) - edge_distance(rank_of(king)));
    }
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = (bishops & dark_squares) != 0 ? file_of(king) : 7 - file_of(king);
    return value_per_step_to_bishops_corner * std::abs(7 - file - rank_of(king));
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
        return own <= 3 ? 0 : scale_without_winning_material;
    }
    if (pawns > 0 && holds_the_corner(board, leader)) {
        return 0;
    }
    const bool opposite_bishops = own == 3 && enemy == 3 && has_both_colours(board.pieces(PieceType::Bishop));
    if (own - enemy > 3) {
        return full_scale;
    }
    const int base = opposite_bishops ? scale_with_opposite_bishops : scale_without_pawns;
    return std::min(base + scale_per_pawn * pawns, full_scale);
}

std::optional<int> mating_value(const Board& board) {
    for (const Color winner : colors) {
        if (has_several(board.pieces(opposite(winner))) || !can_force_mate(board, winner)) {
            continue;
        }
        const Square king = board.king(opposite(winner));
        const int points = officer_points(board, winner) + count(board.pieces(PieceType::Pawn));
        const int steps = file_distance(king, board.king(winner)) + rank_distance(king, board.king(winner));
        const int value = won_ending_value + value_per_point * points + cornering_value(board, king) -
                          value_per_step_between_kings * steps;
        return winner == Color::White ? value : -value;
    }
    return std::nullopt;
}

}  // namespace parlor::chess::strong
