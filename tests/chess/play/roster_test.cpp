#include "chess/play/roster.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

/// What became of the piece that started on `home`.
TrackedPiece fate_of(const Game& game, Square home) {
    return track_pieces(game).at(count(game.start().board().occupied() & (bit(home) - 1)));
}

TEST(Roster, APromotedPawnKeepsItsIdentity) {
    const Game game = played("a8=Q Kg7", "7k/P7/8/8/8/8/8/K7 w");
    EXPECT_EQ(fate_of(game, Square::A7), (TrackedPiece{{Color::White, PieceType::Queen}, Square::A8}));
}

TEST(Roster, CapturesFillTheJailInOrderEnPassantIncluded) {
    const Game game = played("e4 a6 e5 d5 exd6 a5 dxc7");
    const Piece pawn{Color::Black, PieceType::Pawn};
    EXPECT_EQ(fate_of(game, Square::D7), (TrackedPiece{pawn, Square::D5, true}));
    EXPECT_EQ(fate_of(game, Square::C7), (TrackedPiece{pawn, Square::C7, true}));
    EXPECT_EQ(white_lead_in_pawns(game.position().board()), 2);
}

TEST(Roster, MatchesTheBoardAndAMoveDisturbsAtMostTwoPieces) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Game game = random_game(seed, *rc::gen::inRange(1, 120));
        const Roster after = track_pieces(game);
        Board standing;
        for (const TrackedPiece& tracked : after) {
            if (!tracked.captured) {
                standing.put(tracked.square, tracked.piece);
            }
        }
        RC_ASSERT(standing == game.position().board());

        game.undo();
        const Roster before = track_pieces(game);
        RC_ASSERT(before.size() == after.size());
        int disturbed = 0;
        for (std::size_t id = 0; id < after.size(); ++id) {
            disturbed += before[id].square != after[id].square || before[id].captured != after[id].captured;
        }
        RC_ASSERT(disturbed == 1 || disturbed == 2);
    }));
}

}  // namespace
}  // namespace parlor::chess::test
