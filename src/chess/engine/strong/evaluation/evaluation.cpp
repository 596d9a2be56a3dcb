#include "chess/engine/strong/evaluation/evaluation.hpp"

#include "chess/engine/strong/evaluation/piece_terms.hpp"
#include "chess/engine/strong/evaluation/term_sum.hpp"
#include "chess/engine/strong/values.hpp"
#include "chess/rules/fastest.hpp"

namespace parlor::chess::strong {

int Evaluator::operator()(const Position& position) {
    return call_fastest<evaluate>(*this, position);
}

int Evaluator::evaluate(Evaluator& self, const Position& position) {
    const Board& board = position.board();
    const int sign = position.side_to_move() == Color::White ? 1 : -1;
    if (const auto value = known_value(position)) {
        return sign * *value;
    }
    TermSum white;
    TermSum black;
    add_piece_terms(position, white, black);
    Weight lead = lead_of(white, black);
    lead += self.structures_.find(board, [&](Weight& value) {
        TermSum for_white;
        TermSum for_black;
        add_pawn_terms(board, for_white, for_black);
        value = lead_of(for_white, for_black);
    });
    return sign * std::clamp(blend(board, lead).value, -max_evaluation, max_evaluation);
}

}  // namespace parlor::chess::strong
