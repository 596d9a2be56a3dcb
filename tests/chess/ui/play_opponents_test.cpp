#include <fstream>

#include <gmock/gmock.h>

#include "chess/mock_engine.hpp"
#include "chess/play/computer_player.hpp"
#include "chess/play/engine_shelf.hpp"
#include "chess/play/starts.hpp"
#include "chess/positions.hpp"
#include "chess/saves/career.hpp"
#include "chess/saves/usual_game.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::test {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

class Shelf : public ::testing::Test {
protected:
    std::filesystem::path file(const std::string& name, bool executable = true) const {
        std::filesystem::path path = folder.path() / name;
        create_directories(path.parent_path());
        std::ofstream(path) << "#!/bin/sh\n";
        permissions(path,
                    executable ? std::filesystem::perms::owner_all : std::filesystem::perms::owner_read);
        return path;
    }

    testing::TemporaryFolder folder;
    storage::Store store;
    EngineShelf shelf{store, "here", {folder.path()}};
};

TEST_F(Shelf, ListsWellKnownProgramsButRunsOnlyThosePickedOnThisMachine) {
    const std::string gnuchess = file("gnuchess");
    file("stockfish", false);
    file("other");
    EXPECT_THAT(shelf.names(), ElementsAre("GNU Chess"));
    EXPECT_FALSE(shelf.spec_of("GNU Chess"));
    shelf.pick(gnuchess);
    EXPECT_FALSE(shelf.spec_of(gnuchess));

    shelf.pick("GNU Chess");
    EXPECT_THAT(shelf.spec_of("GNU Chess").value().command, ElementsAre(gnuchess, "--uci"));
    EXPECT_FALSE(shelf.is_added("GNU Chess"));
    EXPECT_FALSE(EngineShelf(store, "elsewhere", {folder.path()}).spec_of("GNU Chess"));
}

TEST_F(Shelf, AddsAnyProgramOnceUnderANameOfItsOwnAndForgetsIt) {
    EXPECT_EQ(shelf.add("notes", file("notes", false)), std::nullopt);
    EXPECT_EQ(shelf.add("folder", folder.path()), std::nullopt);
    EXPECT_EQ(shelf.add("mine", file("a/mine")), "mine");
    EXPECT_EQ(shelf.add("mine", file("b/mine")), "mine (2)");
    EXPECT_EQ(shelf.add("mine", file("a/mine")), "mine");
    EXPECT_TRUE(shelf.is_added("mine"));
    shelf.forget("mine");
    EXPECT_THAT(shelf.names(), ElementsAre("mine (2)"));
    EXPECT_FALSE(shelf.spec_of("mine"));
}

TEST(EngineFolders, LeaveOutThoseThatDependOnTheWorkingFolder) {
    EXPECT_THAT(engine_folders("/opt/bin::.:bin"), ElementsAre("/opt/bin", "/usr/local/games", "/usr/games"));
}

class OutsideOpponent : public ::testing::Test {
protected:
    Thinker::Answer reply(const std::optional<EngineSpec>& spec) {
        return player.reply(Match(state), spec, stop).value();
    }

    MatchState state{.terms = {.opponent = OutsideEngine{"Mock", 200ms}}, .game = played("e4")};
    std::atomic<bool> stop = false;
    ComputerPlayer player;
};

TEST_F(OutsideOpponent, KeepsRunningThroughAMatchAndStartsAfreshForTheNext) {
    const EngineSpec counting = mock_engine("n=$((n+1)); echo info depth 1 score cp $n; echo bestmove e7e5");
    EXPECT_EQ(reply(counting)->best_move(), Move(Square::E7, Square::E5));
    EXPECT_EQ(reply(counting)->score.centipawns, 2);
    ++state.id;
    EXPECT_EQ(reply(counting)->score.centipawns, 1);
}

TEST_F(OutsideOpponent, GetsItsTimeAMoveOrWhatItsClockAllows) {
    const EngineSpec echoing = mock_engine("echo info depth 1 score cp ${line##* }; echo bestmove e7e5");
    EXPECT_EQ(reply(echoing)->score.centipawns, 200);
    state.terms.clocks = TimeControl{{{8s}, {8s}}};
    EXPECT_EQ(reply(echoing)->score.centipawns, 100);
}

TEST_F(OutsideOpponent, EachFailureIsToldApart) {
    using Kind = EngineFault::Kind;
    EngineSpec silent = mock_engine(":");
    silent.patience = 50ms;
    EXPECT_EQ(reply(std::nullopt).error().kind, Kind::CannotStart);
    EXPECT_EQ(reply(mock_engine("exit")).error().kind, Kind::Crashed);
    EXPECT_EQ(reply(silent).error().kind, Kind::TimedOut);
    EXPECT_EQ(reply(mock_engine("echo bestmove e7e4")).error().kind, Kind::IllegalMove);
    Random random(1);
    state.game = Game(draw_start(Variant::Chess960, random));
    EXPECT_EQ(reply(mock_engine(":")).error().kind, Kind::UnknownOption);
}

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
    EXPECT_EQ(load_usual_game(store).terms.opponent, Opponent(Level::Beginner));
    save_usual_game(store, usual);
    EXPECT_EQ(load_usual_game(store), usual);
    store.put({"chess.settings", "usual-game"}, "{");
    EXPECT_EQ(load_usual_game(store), UsualGame{});
}

}  // namespace
}  // namespace parlor::chess::test
