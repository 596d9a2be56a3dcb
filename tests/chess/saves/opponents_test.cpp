#include <gtest/gtest.h>

#include "chess/play/starts.hpp"
#include "chess/saves/career.hpp"
#include "chess/saves/usual_game.hpp"

namespace parlor::chess::test {
namespace {

using namespace std::chrono_literals;

TEST(Opponents, AMatchCountsAgainstTheWeakestAndAnOutsideEngineIsWeakerThanAny) {
    const Opponent just_over_easy = Matched{rating(Level::Easy) + 1};
    EXPECT_EQ(weaker_of(just_over_easy, Level::Easy), Opponent(Level::Easy));
    EXPECT_EQ(weaker_of(Level::Master, just_over_easy), just_over_easy);
    EXPECT_EQ(weaker_of(Level::Novice, OutsideEngine{"Mock"}), Opponent(OutsideEngine{"Mock"}));
}

TEST(Opponents, AFinishedChess960MatchAgainstEachKindIsRecordedAndLoadsAgain) {
    storage::Store store;
    Random random(1);
    for (const Opponent& opponent :
         std::vector<Opponent>{Level::Novice, Matched{777}, OutsideEngine{"Mock"}}) {
        Match match({.id = random.next(),
                     .terms = {.opponent = opponent},
                     .game = Game(draw_start(Variant::Chess960, random))});
        match.resign();
        store.commit(progress_changes(store, match, {}));
        const auto results = load_results(store).readable;
        ASSERT_FALSE(results.empty());
        EXPECT_EQ(results.back().opponent, opponent);
        EXPECT_EQ(standing_of(results, opponent).total.games(), 1);
        EXPECT_EQ(load_finished_match(store, results.back().id).value(), match);
    }
    EXPECT_EQ(standing_of(load_results(store).readable, Matched{}).total.losses, 1);
}

TEST(UsualGame, IsGentleUntilOneIsKeptAndAgainIfThatIsDamaged) {
    storage::Store store;
    const UsualGame usual{{.opponent = Matched{900}, .clocks = TimeControl{{{60s, 1s}, {120s}}}},
                          Variant::Chess960};
    EXPECT_EQ(load_usual_game(store).terms.opponent, Opponent(Resident::Hare));
    save_usual_game(store, usual);
    EXPECT_EQ(load_usual_game(store), usual);
    store.put({"chess.settings", "usual-game"}, "{");
    EXPECT_EQ(load_usual_game(store), UsualGame{});
}

}  // namespace
}  // namespace parlor::chess::test
