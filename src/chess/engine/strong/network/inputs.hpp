#pragma once

// What the network is told. Each side has its own sum of rows: one for every piece on the board, as that side
// sees it, and one for each of its own terms.

#include "chess/engine/strong/evaluation/term_sum.hpp"
#include "chess/engine/strong/network/kernels.hpp"

namespace parlor::chess::strong {

inline constexpr int bias_row = 12 * square_count;
inline constexpr int first_input_slot = slot(Term::KnightMobility);
inline constexpr int input_rows = bias_row + 1 + row_starts.back() - first_input_slot;

/// `turn` is `turn_for` the viewer.
constexpr int piece_row(Color viewer, int turn, Piece piece, Square square) {
    return ((piece.color == viewer ? 0 : 6) + index(piece.type)) * square_count + (index(square) ^ turn);
}

/// Room for every piece and term. A piece adds at most 12 terms to its own side and 4 to the other, and each
/// side has fewer than 40 besides.
using InputBuffer = std::array<Input, 32 + 16 * (12 + 4) + 40>;

/// Apart from its buffer, so that it can stay in registers.
class InputList {
public:
    explicit InputList(InputBuffer& buffer) : first_(buffer.data()), end_(first_) {}

    /// Leaves out a row that does not count, without a branch.
    void add(int row, int times) {
        *end_ = {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(times)};
        end_ += times != 0 ? 1 : 0;
    }

    std::span<const Input> all() const { return {first_, end_}; }

private:
    Input* first_;
    Input* end_;
};

/// The bias, and every piece.
inline void add_pieces(const Board& board, Color viewer, InputList& inputs) {
    const int turn = turn_for(board, viewer);
    inputs.add(bias_row, 1);
    for (const Square square : SquaresOf(board.occupied())) {
        inputs.add(piece_row(viewer, turn, *board.piece_at(square), square), 1);
    }
}

/// Weighs one side's terms, and lists those that tell the network more than the pieces do.
struct TermInputs {
    InputList inputs;
    TermSum sum;

    explicit TermInputs(InputBuffer& buffer) : inputs(buffer) {}

    void add(Term term, int place, int times) {
        sum.add(term, place, times);
        if (term >= Term::KnightMobility && term != Term::KingDistance && term != Term::PawnsWith) {
            inputs.add(bias_row + 1 + slot(term, place) - first_input_slot, times);
        }
    }
};

}  // namespace parlor::chess::strong
