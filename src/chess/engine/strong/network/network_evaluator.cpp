#include "chess/engine/strong/network/network_evaluator.hpp"

#include "chess/engine/strong/evaluation/piece_terms.hpp"
#include "chess/engine/strong/values.hpp"
#include "chess/rules/fastest.hpp"

namespace parlor::chess::strong {
namespace {

constexpr Row empty_row{};

Bitboard differences(const Board& before, const Board& after) {
    Bitboard squares = before.pieces(Color::White) ^ after.pieces(Color::White);
    for (const PieceType type : piece_types) {
        squares |= before.pieces(type) ^ after.pieces(type);
    }
    return squares;
}

}  // namespace

NetworkEvaluator::NetworkEvaluator(const Network& network, Kernels kernels)
    : network_(&network), kernels_(kernels) {
    for (const Color viewer : colors) {
        sum_afresh(board_, viewer);
    }
}

int NetworkEvaluator::operator()(const Position& position) {
    return call_fastest<evaluate>(*this, position);
}

int NetworkEvaluator::evaluate(NetworkEvaluator& self, const Position& position) {
    const Board& board = position.board();
    const int sign = position.side_to_move() == Color::White ? 1 : -1;
    if (const auto value = known_value(position)) {
        return sign * *value;
    }
    const Structure& structure = self.structure_of(board);
    std::array<InputBuffer, 2> buffers;
    TermInputs white(buffers[0]);
    TermInputs black(buffers[1]);
    add_piece_terms(position, white, black);
    Weight lead = lead_of(white.sum, black.sum);
    const Blend blended = blend(board, lead += structure.lead);
    if (blended.is_drawish) {
        return sign * blended.value;
    }

    self.follow(board);
    const auto output_for = [&](Color color, std::span<const Input> inputs) {
        Row sum;
        self.kernels_.add_inputs(sum, self.piece_sums_[index(color)], self.network_->rows(), inputs);
        return self.kernels_.output(
            sum, structure.sums[index(color)],
            self.network_->output_weights(blended.phase, color == position.side_to_move()));
    };
    const int output =
        output_for(Color::White, white.inputs.all()) + output_for(Color::Black, black.inputs.all());
    return std::clamp(sign * blended.value + output / Network::output_unit, -max_evaluation, max_evaluation);
}

const NetworkEvaluator::Structure& NetworkEvaluator::structure_of(const Board& board) {
    return structures_.find(board, [&](Structure& structure) {
        std::array<InputBuffer, 2> buffers;
        TermInputs white(buffers[0]);
        TermInputs black(buffers[1]);
        add_pawn_terms(board, white, black);
        structure.lead = lead_of(white.sum, black.sum);
        kernels_.add_inputs(structure.sums[0], empty_row, network_->rows(), white.inputs.all());
        kernels_.add_inputs(structure.sums[1], empty_row, network_->rows(), black.inputs.all());
    });
}

void NetworkEvaluator::follow(const Board& board) {
    const Bitboard changed = differences(board_, board);
    const std::array turns{turn_for(board, Color::White), turn_for(board, Color::Black)};
    std::array<InputBuffer, 2> buffers;
    std::array changes{InputList(buffers[0]), InputList(buffers[1])};
    const auto note = [&](const Board& on, int times) {
        for (const Square square : SquaresOf(changed & on.occupied())) {
            const Piece piece = *on.piece_at(square);
            for (const Color viewer : colors) {
                changes[index(viewer)].add(piece_row(viewer, turns[index(viewer)], piece, square), times);
            }
        }
    };
    note(board_, -1);
    note(board, 1);
    for (const Color viewer : colors) {
        const int side = index(viewer);
        if (turns[side] == turn_for(board_, viewer)) {
            kernels_.add_inputs(piece_sums_[side], piece_sums_[side], network_->rows(), changes[side].all());
        } else {
            sum_afresh(board, viewer);
        }
    }
    board_ = board;
}

void NetworkEvaluator::sum_afresh(const Board& board, Color viewer) {
    InputBuffer buffer;
    InputList inputs(buffer);
    add_pieces(board, viewer, inputs);
    kernels_.add_inputs(piece_sums_[index(viewer)], empty_row, network_->rows(), inputs.all());
}

}  // namespace parlor::chess::strong
