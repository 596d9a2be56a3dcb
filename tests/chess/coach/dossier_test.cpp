#include "chess/coach/dossier.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Gives each position a rival of that worth, for White. The last is the worth of the game's end.
Dossier with_rivals(const Game& game, const std::vector<int>& centipawns) {
    Dossier dossier(game);
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        const MoveList moves = game.positions()[ply].legal_moves();
        const Move other = *std::ranges::find_if(moves, [&](Move move) { return move != game.moves()[ply]; });
        dossier[ply].rival = Analysis{{centipawns.at(ply)}, {other}};
    }
    dossier[game.moves().size()].rival = Analysis{{centipawns.back()}};
    return dossier;
}

TEST(Dossier, AMateIsNotForcedBecauseTheLoserWalkedIntoIt) {
    const Game game = played("Bxb5 Bd7 Bxc6 Bxc6 Qxc6 Kd8 Qxa8 Kd7 Rd1 Bxg5 Rxd4 Ke7 Nf3 Bf6 Re4 Kf7",
                             "r1b1k1nr/p1p1b2p/2n3p1/1p4B1/2BpQ3/8/PPP3PP/R3K1NR w KQkq - 0 1");
    Dossier dossier = with_rivals(game, std::vector(game.positions().size(), 1500));
    dossier[game.moves().size()].rival = Analysis{mate_by(Color::White, 9)};
    EXPECT_EQ(dossier.conclusions().front().evaluation, Evaluation{1500});
}

TEST(Dossier, ThePositionsOnBothSidesOfABlunderAreOpen) {
    const Game game = played("e4 e5 Nf3 Qg5 Nxg5 a6");
    const Dossier dossier = with_rivals(game, {20, 20, 20, 20, 800, 800, 800});
    EXPECT_THAT(dossier.decided(), ElementsAre(5, 6));
}

TEST(Dossier, ADecidedPositionNeedsALookUnlessItHasHadABriefOne) {
    const Game game = played("e4 e5 Nf3 Qg5 Nxg5 a6");
    Dossier dossier = with_rivals(game, {20, 20, 20, 20, 800, 800, 800});
    dossier[4].nodes = dossier[6].nodes = 1000;
    EXPECT_THAT(dossier.in_need_of_a_look(1000), ElementsAre(0, 1, 2, 3, 4, 5));
}

TEST(Dossier, AWinThatChangesHandsIsNotDecided) {
    const Game game = played("e4 e5");
    EXPECT_THAT(with_rivals(game, {800, -800, -800}).decided(), ElementsAre(2));
}

TEST(Dossier, ASlightLossGetsAnAppealOnlyIfItsTrialMissedWhatTheGameShows) {
    const Game game = played("e4 e5");
    Dossier dossier = with_rivals(game, {0, 330, 460});
    dossier[1].at_first_sight = Evaluation{100};
    dossier[1].reply = Analysis{{440}};
    EXPECT_THAT(dossier.blamed_from_afar(1), IsEmpty());
    dossier[1].reply = Analysis{{100}};
    EXPECT_THAT(dossier.blamed_from_afar(1), ElementsAre(1));
}

TEST(Dossier, ATrialThatMissedWhatTheGameShowsDoesNotAcquit) {
    const Game game = played("e4 e5");
    Dossier dossier = with_rivals(game, {0, 330, 460});
    dossier[1].reply = Analysis{{100}};
    dossier.note_trial(1);
    EXPECT_EQ(dossier.conclusions()[1].line.front(), game.moves()[1]);
    dossier.note_appeals({1}, 1);
    EXPECT_EQ(dossier.conclusions()[1].line, dossier[1].rival->line);
}

TEST(Dossier, ASlightLossThatItsTrialDidNotSeeIsNotMarkedOnAppealAlone) {
    const Game game = played("e4 e5");
    Dossier dossier = with_rivals(game, {0, 330, 460});
    dossier[1].reply = Analysis{{370}};
    dossier.note_trial(1);
    dossier.note_appeals({1}, 1);
    EXPECT_EQ(dossier.conclusions()[1].line.front(), game.moves()[1]);
}

TEST(Dossier, HindsightTempersATrialButCannotOverturnIt) {
    const Game game = played("e4 e5");
    const auto after_trial = [&](int known_later) {
        Dossier dossier = with_rivals(game, {0, 0, known_later});
        dossier[1].reply = Analysis{{200}};
        dossier[1].nodes = 1;
        return dossier.conclusions()[2].evaluation.centipawns;
    };
    EXPECT_EQ(after_trial(200), 200);
    EXPECT_EQ(after_trial(150), 185);
    EXPECT_EQ(after_trial(900), 230);
}

}  // namespace
}  // namespace parlor::chess::coach::test
