#include <gmock/gmock.h>

#include "chess/screens/coach_driver.hpp"
#include "store/shelf.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::testing {
namespace {

using chess::Color;
using ::testing::HasSubstr;

/// As Lichess and Chess.com export them. The last has an illegal move.
constexpr const char* online_games = R"([Event "Rated blitz game"]
[Date "2026.05.02"]
[White "rival"]
[Black "Home_Player"]
[Result "1-0"]
[UTCTime "18:00:01"]
[WhiteElo "1210"]
[BlackElo "1190"]
[Variant "Standard"]

1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[Event "Live Chess"]
[Date "2025.01.09"]
[White "home_player"]
[Black "Łukasz"]
[Result "1/2-1/2"]

1. e4 {[%clk 0:09:58.7]} 1... c5 2. c3 d5 1/2-1/2

[White "rival"]
[Black "Łukasz"]

1. d4 d5 0-1

1. e4 e5 2. Ke3 *
)";

/// From the menu, as far as the dialog's outcome.
void import_games(CoachDriver& app, std::string pgn) {
    app.host.add_file("/games/online.pgn", std::move(pgn));
    app.press_all({"library", "import", "browse", "import", "confirm"});
}

void return_to_list(CoachDriver& app) {
    app.press("done");
    app.back();
}

std::string numbered_games(int count) {
    std::string pgn;
    for (int game = 1; game <= count; ++game) {
        pgn += fmt::format("[White \"Player {}\"]\n1. {} *\n\n", game, game % 1000 == 0 ? "d4" : "e4");
    }
    return pgn;
}

std::vector<std::string> figures(const CoachDriver& app) {
    std::vector<std::string> values;
    const auto dialog = app.view<ui::PlainDialog>();
    for (const ui::Figure& figure : dialog.blocks.at(0).as<ui::FiguresBlock>()->figures) {
        values.push_back(figure.value);
    }
    return values;
}

std::size_t shelved(const CoachDriver& app) {
    return storage::Store(app.host.stored).count(storage::shelf_collection);
}

TEST(Library, ListsEveryResultRecentGameAndSaveOnce) {
    storage::Store store;
    for (int id = 1; id <= 400; ++id) {
        store_finished(store, match_of_moves("e4 e5", {.mode = chess::Mode::TwoPlayer}, id));
    }
    chess::Match lost = match_of_moves(scholars_mate, {.player = Color::Black}, 500);
    // Release 0.1.0 kept a match both as a result and among the recent games.
    chess::remember_game(store, lost, time_of_games);
    store_finished(store, lost);
    chess::save_slot(store, "lunch", match_of_moves("d4", {}, 501), time_of_games + std::chrono::hours(1));

    CoachDriver app(store.take_changes());
    app.press("library");
    app.pass(std::chrono::milliseconds(10));
    EXPECT_TRUE(app.shows("402 games"));
    EXPECT_EQ(app.control("game1").label, "you – computer (easy)");
    EXPECT_EQ(app.control("game1").detail, "2027.03.09 · Queen's Pawn Opening · 1 move");
}

TEST(Library, AGamesNamesAreEditedAndDeletingItLeavesTheRecords) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.press_all({"library", "game1", "more", "names"});
    app.type("nameBlack", "Home");
    app.press("confirm");
    app.crash_and_restart();
    app.press("library");
    EXPECT_EQ(app.control("game1").label, "computer (easy) – Home");
    EXPECT_FALSE(app.has("game2"));

    app.press_all({"select", "game1", "delete"});
    app.restart();
    app.press("library");
    EXPECT_TRUE(app.shows("no games yet"));
    EXPECT_EQ(chess::load_results(storage::Store(app.host.stored)).readable.size(), 1U);
}

TEST(Library, AnImportSkipsDuplicatesEvenOfAGameThatWasEditedSince) {
    CoachDriver app;
    import_games(app, online_games);
    EXPECT_THAT(figures(app), ::testing::ElementsAre("3", "0", "1"));
    return_to_list(app);
    EXPECT_EQ(app.control("game1").label, "rival (1210) – Home_Player (1190)");
    app.press_all({"game2", "more", "names"});
    app.type("nameBlack", "Neighbour");
    app.press("confirm");

    app.restart();
    import_games(app, std::string(online_games) + "\n1. c4 *");
    EXPECT_THAT(figures(app), ::testing::ElementsAre("1", "3", "1"));
    return_to_list(app);
    EXPECT_TRUE(app.shows("4 games") && app.shows("Neighbour"));
}

TEST(Library, ACancelledImportKeepsWhatCameAndTheNextBringsTheRest) {
    CoachDriver app;
    app.host.add_file("/many.pgn", numbered_games(2100));
    app.press_all({"openPgn", "browse", "import"});
    app.hold_jobs = true;
    app.press("confirm");
    app.host.run_job();
    app.host.answers.resize(1);
    app.finish_jobs();
    EXPECT_TRUE(app.shows("1,000 games so far"));
    app.press("cancel");
    EXPECT_TRUE(app.shows("The games so far are kept."));
    app.hold_jobs = false;
    app.press_all({"done", "import", "confirm"});
    EXPECT_THAT(figures(app), ::testing::ElementsAre("1,100", "1,000", "0"));
}

TEST(Library, ImportedGamesStayOutOfTheStoreAndAreFoundByPosition) {
    CoachDriver app;
    import_games(app, numbered_games(2100));
    std::size_t bytes = 0;
    for (const auto& [key, value] : app.host.stored) {
        bytes += value.size();
    }
    EXPECT_LT(bytes, 2000U);

    app.restart();
    app.press("library");
    app.choose("games", 2099);
    EXPECT_EQ(app.control("game2100").label, "Player 2100 – black");
    app.press_all({"filter", "byPosition"});
    app.tap_moves("d2d4");
    app.press_all({"blackToMove", "confirm"});
    EXPECT_TRUE(app.shows("2 games"));
    app.press("game2");
    EXPECT_EQ(app.review().steps->moves.shown_ply, 1) << "it opens at the position";
    app.press("backStep");
    EXPECT_TRUE(app.shows("Player 2000"));
}

TEST(Library, SearchesByPlayerOpeningResultDateAndCollection) {
    CoachDriver app(with_losses({{"a4 a5", Color::White}}));
    import_games(app, online_games);
    return_to_list(app);
    app.type("player", "lukasz");
    EXPECT_TRUE(app.said("2 games"));
    app.type("player", "");
    const auto found_by = [&](const std::function<void()>& set) {
        app.press("filter");
        set();
        app.press("done");
        const int count = app.view<ui::PlainPage>().list->count;
        app.press_all({"filter", "clearFilter", "done"});
        return count;
    };
    EXPECT_EQ(found_by([&] { app.type("opening", "alapin"); }), 1);
    EXPECT_EQ(found_by([&] { app.press("result3"); }), 2);
    EXPECT_EQ(found_by([&] { app.type("toDate", "2026-5"); }), 2);
    EXPECT_EQ(found_by([&] { app.press("folder2"); }), 3);
    EXPECT_EQ(found_by([&] { app.press("onlyOwn"); }), 1);
}

TEST(Library, ExportsASelectionOrAllAndADeletionIsUndone) {
    CoachDriver app(with_losses({{"a4 a5", Color::White}}));
    import_games(app, online_games);
    return_to_list(app);
    app.press_all({"select", "game1", "game3", "export"});
    const std::string two = app.host.disk.at("parlor-games.pgn");
    EXPECT_THAT(two, ::testing::AllOf(HasSubstr("1. a4 a5"), HasSubstr("[%clk 0:09:58.7]"),
                                      ::testing::Not(HasSubstr("rival"))));

    app.press_all({"delete", "select", "delete"});
    EXPECT_TRUE(app.shows("0 games"));
    app.press_all({"undoDelete", "export"});
    EXPECT_TRUE(app.shows("4 games"));
    EXPECT_THAT(app.host.disk.at("parlor-games.pgn"),
                ::testing::AllOf(HasSubstr("1. a4 a5"), HasSubstr("1. d4 d5")));

    app.press_all({"select", "delete"});
    EXPECT_EQ(shelved(app), 3U);
    app.back();
    EXPECT_EQ(shelved(app), 0U);
}

TEST(Library, ADamagedPackIsSaidToBeSoAndCostsNoOtherGame) {
    CoachDriver app(with_losses({{"a4 a5", Color::White}}));
    import_games(app, online_games);
    for (auto& [handle, bytes] : app.host.disk) {
        bytes[0] = handle.starts_with("shelf:") ? '#' : bytes[0];
    }
    app.restart();
    app.press("library");
    EXPECT_EQ(app.control("game2").detail, "This game is damaged or missing.");
    app.press("export");
    EXPECT_TRUE(app.notified("damaged or missing"));
    app.type("player", "you");
    EXPECT_TRUE(app.shows("1 game · 3 cannot be read"));
}

/// samples/3 was written by the first release that had a library, and never changes.
void import_sample_backup(CoachDriver& app) {
    app.host.add_file("/backup.json", read_file(PARLOR_SAMPLES "/3/library-backup.json"));
    app.back();
    app.press_all({"options", "yourData", "importData"});
    app.restart();
}

TEST(Library, AReleasedBackupOpensWhole) {
    CoachDriver app;
    import_sample_backup(app);
    app.press("library");
    EXPECT_TRUE(app.shows("3 games"));
    EXPECT_EQ(app.control("game1").label, "home_player – Neighbour");
    EXPECT_EQ(app.control("game2").label, "rival (1210) – Home_Player (1190)");
    app.press("export");
    EXPECT_THAT(
        app.host.disk.at("parlor-games.pgn"),
        ::testing::AllOf(HasSubstr("[%clk 0:09:58.7]"), HasSubstr("4. Qxf7#"), HasSubstr("1. d4 d5")));
    app.press("insights");
    EXPECT_TRUE(app.shows("From 2 reviewed games.") && app.shows("chances missed: 0 · allowed: 1"));
}

TEST(Library, ABackupMendsADamagedPack) {
    CoachDriver app;
    import_sample_backup(app);
    for (auto& [handle, bytes] : app.host.disk) {
        bytes[0] = handle.starts_with("shelf:") ? '#' : bytes[0];
    }
    import_sample_backup(app);
    app.press_all({"library", "game2"});
    EXPECT_TRUE(app.shows("rival – Home_Player"));
}

TEST(Library, GamesThatCannotBeSavedYetAreStillReadAndGoIntoABackup) {
    CoachDriver app;
    app.host.obstacle = storage::Obstacle::DiskFull;
    import_games(app, online_games);
    return_to_list(app);
    app.type("player", "rival");
    EXPECT_TRUE(app.shows("2 games"));
    app.host.obstacle = storage::Obstacle::None;
    app.host.write();
    app.finish_jobs();
    app.back();
    app.back();
    app.press_all({"options", "yourData", "exportData"});

    AppDriver other;
    for (int time = 0; time < 2; ++time) {
        other.host.add_file("/backup.json", app.host.disk.at("parlor-backup-2027-03-09.json"));
        for (const char* key : {"options", "yourData", "importData"}) {
            other.press(key);
        }
        EXPECT_EQ(other.shows("nothing new"), time == 1);
        other.restart();
    }
    for (const char* key : {"chess", "continue", "library", "game3"}) {
        other.press(key);
    }
    EXPECT_TRUE(other.shows("rival – Łukasz"));
}

TEST(Insights, ComeFromTheGamesOfThePlayersNameReviewedInTheBackground) {
    CoachDriver app;
    import_games(app, online_games);
    app.press(app.control("ownName0").label == "Home_Player" ? "ownName0" : "ownName2");
    return_to_list(app);
    app.press("insights");
    EXPECT_TRUE(app.shows("Sicilian Defence") && app.shows("won 0 · drawn 1 · lost 0"));
    EXPECT_EQ(app.control("reviewOwn").label, "review 2 games");

    app.hold_jobs = true;
    app.press("reviewOwn");
    EXPECT_TRUE(app.shows("2 games still to look through"));
    app.back();
    app.finish_jobs();
    app.hold_jobs = false;
    app.press("insights");
    EXPECT_TRUE(app.shows("From 2 reviewed games.") && app.shows("checkmates") &&
                app.shows("chances missed: 0 · allowed: 1"));
    EXPECT_FALSE(app.control("reviewOwn").enabled);
    EXPECT_EQ(app.puzzles_stored(), 1U);
}

}  // namespace
}  // namespace parlor::testing
