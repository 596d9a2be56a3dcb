#include "chess/engine/strong/evaluation.hpp"

#include "chess/engine/strong/endings.hpp"
#include "chess/engine/strong/piece_terms.hpp"
#include "chess/engine/strong/values.hpp"
#include "chess/rules/fastest.hpp"

namespace parlor::chess::strong {
namespace {

constexpr Weights weights{{
#include "chess/engine/strong/weights.inc"
}};

/// One side's terms, added up.
struct Sum {
    Weight plain;
    Weight danger;

    void add(Term term, int place, int times) {
        (term >= Term::DangerBase ? danger : plain) += weights[slot(term, place)] * times;
    }

    Weight total() const {
        const int middle = std::max(danger.middle, 0);
        return {plain.middle + middle * middle / danger_divisor, plain.end + danger.end};
    }
};

Weight lead(const Sum& white, const Sum& black) {
    Weight difference = white.total();
    return difference += black.total() * -1;
}

}  // namespace

const Weights& tuned_weights() {
    return weights;
}

int Evaluator::operator()(const Position& position) {
    return call_fastest<evaluate>(*this, position);
}

int Evaluator::evaluate(Evaluator& self, const Position& position) {
    const Board& board = position.board();
    const int sign = position.side_to_move() == Color::White ? 1 : -1;
    if (const auto value = known_value(position)) {
        return sign * *value;
    }
    Sum white;
    Sum black;
    add_piece_terms(position, white, black);
    Weight value = lead(white, black);
    value += self.structure_value(board);

    const int phase = game_phase(board);
    const int scale =
        winnable_scale(board, (value.end != 0 ? value.end : value.middle) > 0 ? Color::White : Color::Black);
    const int middle = scale <= drawn_scale ? value.middle * scale / full_scale : value.middle;
    const int blended = (middle * phase + value.end * scale / full_scale * (full_phase - phase)) / full_phase;
    return sign * std::clamp(blended, -max_evaluation, max_evaluation);
}

Weight Evaluator::structure_value(const Board& board) {
    const Bitboard kings = board.pieces(PieceType::King);
    const Bitboard both = kings | board.pieces(PieceType::Pawn);
    const Bitboard white = both & board.pieces(Color::White);
    const Bitboard black = both & board.pieces(Color::Black);
    Structure& cached = structures_[scramble(white, black) >> (64 - cache_bits)];
    if (cached.white != white || cached.black != black || cached.kings != kings) {
        Sum for_white;
        Sum for_black;
        add_pawn_terms<Color::White>(board, for_white);
        add_pawn_terms<Color::Black>(board, for_black);
        cached = {white, black, kings, lead(for_white, for_black)};
    }
    return cached.value;
}

}  // namespace parlor::chess::strong
