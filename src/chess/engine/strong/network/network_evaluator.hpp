#pragma once

#include "chess/engine/strong/evaluation/structure_cache.hpp"
#include "chess/engine/strong/network/network.hpp"

namespace parlor::chess::strong {

/// Judges quiet positions by the terms and the network's correction.
///
/// It keeps the pieces' sums for the last board that it saw, and brings them up to date by the squares that
/// differ, which in a search are few. So it needs no word of moves made or taken back, and each thread has
/// its own.
class NetworkEvaluator {
public:
    /// The network must outlive it.
    explicit NetworkEvaluator(const Network& network, Kernels kernels = available_kernels().back());

    /// For the side to move, within `max_evaluation`.
    int operator()(const Position& position);

private:
    struct Structure {
        Weight lead;
        std::array<Row, 2> sums;  ///< by colour
    };

    static int evaluate(NetworkEvaluator& self, const Position& position);
    const Structure& structure_of(const Board& board);
    void follow(const Board& board);
    void sum_afresh(const Board& board, Color viewer);

    const Network* network_;
    Kernels kernels_;
    Board board_ = Position::initial().board();
    std::array<Row, 2> piece_sums_{};  ///< of `board_`, by colour
    StructureCache<Structure, 12> structures_;
};

}  // namespace parlor::chess::strong
