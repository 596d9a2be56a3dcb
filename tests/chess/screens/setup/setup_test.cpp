#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "chess/play/starts.hpp"
#include "chess/screens/board/board_views.hpp"
#include "chess/screens/chess_driver.hpp"
#include "chess/screens/setup/setup_views.hpp"
#include "chess/screens/stored_matches.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* more_key = "moreOpponents";
constexpr const char* novice_key = "level0";
constexpr const char* match_me_key = "level8";
constexpr const char* engine_key = "level9";

/// On the setup page, with a computer that never moves.
class SetupDriver : public chess::test::ChessDriver {
public:
    explicit SetupDriver(const storage::Entries& stored = {})
        : ChessDriver(storage::Changes(stored.begin(), stored.end())) {
        hold_jobs = true;
        press("singlePlayer");
    }

    chess::Match play() {
        press("play");
        return autosave();
    }
    void set_up_again() {
        restart();
        press_all({"singlePlayer", "newGame"});
    }
    void add_engine(const std::string& path) {
        host.add_file(path, "");
        host.program_paths.insert(path);
        press("addEngine");
    }
    chess::ChessBoard preview() const { return *view<ui::PlainPage>().aside.as<chess::ChessBoard>(); }
};

TEST(ChessSetup, IsGentleAtFirstAndRemembersTheLastChoice) {
    SetupDriver app;
    EXPECT_TRUE(app.control("hare").chosen && app.control("white").chosen);
    app.press_all({more_key, novice_key, "black", "clock", "clock3", "done"});
    const chess::Terms terms{chess::Mode::SinglePlayer, chess::Level::Novice, chess::Color::Black,
                             chess::TimeControl{{{3min, 2s}, {3min, 2s}}}};
    EXPECT_EQ(app.play().terms(), terms);

    app.set_up_again();
    EXPECT_TRUE(app.shows("novice · 600") && app.control(more_key).detail == "novice" &&
                app.control("black").chosen && app.shows("3 + 2"));
}

TEST(ChessSetup, GivesWayToTheGameWhichHasAnIdOfItsOwn) {
    SetupDriver app;
    const chess::Match first = app.play();
    EXPECT_EQ(app.window.pages.size(), 3U);
    app.set_up_again();
    const chess::Match second = app.play();
    EXPECT_EQ(second.state().seed, first.state().seed);
    EXPECT_NE(second.state().id, first.state().id);
}

TEST(ChessSetup, PreviewsTheChosenSideAndVariant) {
    SetupDriver app;
    const auto king = [&] {
        const chess::ChessBoard board = app.preview();
        const auto found = std::ranges::find(board.pieces, "chess/wood-white-king", &chess::ChessPiece::art);
        return std::pair(found->column, found->row);
    };
    EXPECT_EQ(king(), std::pair(4, 7));
    app.press("chess960");
    EXPECT_EQ(king(), std::pair(3, 7));
    app.press("black");
    EXPECT_EQ(king(), std::pair(4, 0));
}

TEST(ChessSetup, Chess960StartsFromOneOfItsArraysAndIsExportedAsSuch) {
    SetupDriver app;
    app.press("chess960");
    const chess::Position start = app.play().game().start();
    EXPECT_EQ(start.variant(), chess::Variant::Chess960);
    EXPECT_TRUE(is_start(start));
    app.press_all({"menu", "share", "copyPgn"});
    EXPECT_NE(app.host.clipboard.find("[Variant \"Chess960\"]"), std::string::npos);
}

TEST(ChessSetup, MatchMePlaysAtThePlayersRating) {
    const storage::Entries career = stored_career(12);
    const chess::Matched matched = chess::matched_to(chess::load_results(storage::Store(career)).readable);
    SetupDriver app(career);
    app.press(more_key);
    EXPECT_EQ(app.control(match_me_key).detail,
              fmt::format("rated about {}, follows your results, game by game", matched.rating));
    app.press(match_me_key);
    EXPECT_EQ(app.play().terms().opponent, chess::Opponent(matched));
}

TEST(ChessSetup, EitherSideIsDrawnForEachGameAndRemembered) {
    SetupDriver app;
    app.press("eitherSide");
    EXPECT_FALSE(app.control("white").chosen);
    std::set<chess::Color> sides;
    for (int game = 0; game < 10; ++game) {
        sides.insert(app.play().terms().player);
        app.back();
        app.press_all({"singlePlayer", "newGame"});
        EXPECT_TRUE(app.control("eitherSide").chosen);
    }
    EXPECT_EQ(sides.size(), 2U);
}

TEST(ChessSetup, OddsTakeAPieceFromWhoeverGivesThemAndDoNotCount) {
    SetupDriver app;
    app.press_all({"odds", "odds3", "done"});
    EXPECT_TRUE(app.shows("it gives a rook"));
    EXPECT_EQ(app.preview().pieces.size(), 31U);
    const chess::Match match = app.play();
    EXPECT_EQ(to_fen(match.position()), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    app.confirm_in_menu("resign");
    EXPECT_TRUE(chess::load_results(storage::Store(app.host.stored)).readable.empty());

    app.restart();
    app.press_all({"singlePlayer", "odds", "odds1", "playerGives", "done"});
    EXPECT_EQ(to_fen(app.play().position()), "rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR w KQkq - 0 1");
}

TEST(ChessSetup, EachOfTheNineShowsItsRecordAndItsTrophy) {
    storage::Store store;
    const chess::Match won({.id = 1,
                            .terms = {.opponent = chess::Resident::Fox},
                            .game = chess::test::played("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")});
    store.commit(progress_changes(store, won, save_time));
    SetupDriver app(store.entries());
    EXPECT_TRUE(app.shows("the hare") && app.shows("not played yet"));
    app.press("fox");
    const auto castle = *app.view<ui::PlainPage>().blocks.front().as<chess::CastlePicker>();
    EXPECT_EQ(castle.record, "won 1 · lost 0");
    for (const chess::PortraitChoice& option : castle.options) {
        EXPECT_EQ(option.trophy, option.control.key == "fox" ? "chess/trophy-silver" : "");
        EXPECT_TRUE(option.control.enabled);
    }
    EXPECT_EQ(app.play().terms().opponent, chess::Opponent(chess::Resident::Fox));
}

TEST(ChessSetup, EachSideCanHaveItsOwnClock) {
    SetupDriver app;
    app.press_all({"black", "clock"});
    EXPECT_FALSE(app.control("uneven").enabled || app.control("incrementMore").enabled);
    app.press_all({"clock5", "uneven", "otherMinutesLess", "incrementMore"});
    EXPECT_TRUE(app.shows("you") && app.shows("computer"));
    EXPECT_FALSE(app.control("clock5").chosen);
    app.press("done");
    EXPECT_TRUE(app.shows("5 + 1 / 4 min"));
    EXPECT_EQ(app.control("clock").detail, "5 minutes, plus 1 second a move; 4 minutes");
    EXPECT_EQ(app.play().terms().clocks, (chess::TimeControl{{{4min}, {5min, 1s}}}));

    app.set_up_again();
    app.press_all({"clock", "clock0", "done"});
    EXPECT_EQ(app.play().terms().clocks, std::nullopt);
}

TEST(ChessSetup, AFileThatIsNotAProgramIsRefused) {
    SetupDriver app;
    app.press_all({more_key, engine_key});
    EXPECT_TRUE(app.shows("No chess engine was found"));
    app.host.add_file("/home/notes", "");
    app.press("addEngine");
    EXPECT_TRUE(app.shows("not a program") && app.said("not a program"));
    app.press("done");
    EXPECT_TRUE(app.control("hare").chosen);
}

TEST(ChessSetup, AnAddedEngineIsPlayedWithItsTimeAndOfferedAgain) {
    SetupDriver app;
    app.press_all({more_key, engine_key});
    app.add_engine("/home/mock");
    app.press_all({"engineTimeLess", "done"});
    EXPECT_TRUE(app.shows("mock, at 0.5 s a move"));
    EXPECT_EQ(app.play().terms().opponent, chess::Opponent(chess::OutsideEngine{"mock", 500ms}));

    app.set_up_again();
    EXPECT_TRUE(app.control(more_key).detail == "mock");
}

TEST(ChessSetup, AnInstalledEngineMayRunOnlyOnceAGameIsStartedAgainstIt) {
    const storage::Key picked{"chess.engines.here", "Stockfish"};
    SetupDriver app;
    app.host.program_paths = {"/usr/games/stockfish"};
    app.press_all({more_key, engine_key, "engine-Stockfish"});
    EXPECT_FALSE(app.has("forget-Stockfish"));
    app.press("done");
    EXPECT_FALSE(app.host.stored.contains(picked));
    app.play();
    EXPECT_EQ(app.host.stored.at(picked), "/usr/games/stockfish");
}

TEST(ChessSetup, ForgettingTheChosenEngineChoosesTheStandInAndIsNotOfferedAgain) {
    SetupDriver app;
    app.press_all({more_key, engine_key});
    app.add_engine("/home/mock");
    app.press("done");
    app.play();
    app.set_up_again();
    app.press_all({more_key, engine_key, "forget-mock"});
    EXPECT_FALSE(app.has("engine-mock"));
    app.press("done");
    EXPECT_TRUE(app.control(more_key).detail == "master");

    app.set_up_again();
    EXPECT_TRUE(app.control("hare").chosen);
}

TEST(ChessOptions, TheThemeIsKeptAndEveryBoardFollowsIt) {
    AppDriver app({.game = "chess"}, stored_autosave(one_move_from_mate(1)));
    app.press("options");
    EXPECT_TRUE(app.control("wood").chosen);
    app.press("metal");
    app.restart();
    for (const char* key : {"singlePlayer", "resume"}) {
        app.press(key);
        EXPECT_TRUE(app.shows("chess/metal-white-queen")) << key;
        EXPECT_FALSE(app.shows("chess/wood-")) << key;
    }
}

TEST(ChessOptions, HoldTheVolumesTheLanguageAndTheWayToAbout) {
    AppDriver app({.game = "chess"});
    app.press("options");
    app.choose("effectsVolume", 35);
    app.restart();
    app.press("options");
    EXPECT_TRUE(app.shows("35%"));
    app.press("about");
    EXPECT_EQ(app.title(), "about");
    app.back();
    app.press("language-es");
    EXPECT_EQ(app.title(), "opciones");
}

}  // namespace
}  // namespace parlor::testing
