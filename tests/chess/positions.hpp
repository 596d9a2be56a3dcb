#pragma once

// Short ways for chess tests to make positions and games.

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::test {

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Throws, which fails the test, if the FEN is refused.
inline Position at(std::string_view fen) {
    return parse_fen(fen).value();
}

inline Move move_in(const Position& position, std::string_view text) {
    return read_move(position, text).value();
}

inline Game played(std::string_view moves, std::string_view fen = start_fen) {
    Game game(at(fen));
    for (const std::string_view text : split_words(moves)) {
        game.play(move_in(game.position(), text));
    }
    return game;
}

/// Random legal moves, from starts that soon reach castling, en passant, promotion and Chess960.
inline Game random_game(std::uint64_t seed, int plies) {
    const std::vector<std::string_view> starts{start_fen,
                                               "r3k2r/1P1p1p2/8/2P1P1pP/1p1p4/8/P1P1P1p1/R3K2R w KQkq - 0 1",
                                               "1r2k1rr/pppq1ppp/2n5/8/8/2N5/PPPQ1PPP/RR2K1R1 w GBgb - 0 1",
                                               "n1n1k3/8/n7/8/8/Q7/8/Q1Q1K3 b - - 0 1"};
    Random random(seed);
    Game game(at(random.pick(starts)));
    while (std::ssize(game.moves()) < plies && game.position().has_legal_move()) {
        const MoveList moves = game.position().legal_moves();
        game.play(random.pick(moves));
    }
    return game;
}

/// The same position with the colours exchanged and the board turned over.
inline Position mirrored(const Position& position) {
    const auto flip = [](Square square) { return square_at(file_of(square), 7 - rank_of(square)); };
    Setup setup{.side_to_move = opposite(position.side_to_move()), .variant = position.variant()};
    for (const Square square : SquaresOf(position.board().occupied())) {
        const Piece piece = *position.piece_at(square);
        setup.board.put(flip(square), {opposite(piece.color), piece.type});
        setup.castling_rooks |= contains(position.castling_rooks(), square) ? bit(flip(square)) : 0;
    }
    if (position.en_passant()) {
        setup.en_passant = flip(*position.en_passant());
    }
    return Position::from_setup(setup).value();
}

}  // namespace parlor::chess::test
