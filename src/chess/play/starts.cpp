#include "chess/play/starts.hpp"

#include "chess/rules/chess960.hpp"

namespace parlor::chess {

Position draw_start(Variant variant, Random& random) {
    return variant == Variant::Chess960 ? chess960_start(random.below(chess960_starts)) : Position::initial();
}

Position at_odds(const Position& start, Odds odds, Color giver) {
    if (odds == Odds::None) {
        return start;
    }
    constexpr std::array types{PieceType::Pawn, PieceType::Knight, PieceType::Rook, PieceType::Queen};
    const PieceType type = types[static_cast<std::size_t>(odds) - 1];
    constexpr int f_file = 5;
    Setup setup = start.setup();
    const Bitboard pieces =
        setup.board.pieces(giver, type) & (odds == Odds::Pawn ? file_mask(f_file) : all_squares);
    setup.board.remove(first_square(pieces), {giver, type});
    return Position::from_setup(setup).value();
}

bool is_start(const Position& position) {
    if (position.variant() == Variant::Standard) {
        return position == Position::initial();
    }
    for (int number = 0; number < chess960_starts; ++number) {
        if (position == chess960_start(number)) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::chess
