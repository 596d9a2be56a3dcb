#include <QClipboard>
#include <QGuiApplication>

#include <gmock/gmock.h>

#include "chess/engine/book.hpp"
#include "chess/screens/coached_games.hpp"
#include "qt/access/text_fit.hpp"
#include "qt/support/test_host.hpp"
#include "wordmonger/screens/game/news.hpp"
#include "wordmonger/screens/prepared_runs.hpp"
#include "wordmonger/screens/sample_records.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

storage::Changes with_run(wordmonger::State state) {
    state.run.points = 12345;
    return {{{"wordmonger.autosaves", "classic"}, wordmonger::encode(state)}};
}

TEST(Languages, AChoiceSwitchesWordsAndNumbersAtOnceAndIsKept) {
    WindowDriver app({.launch = {.game = "wordmonger"}}, with_run(wordmonger::almost_quartz()));
    const QQuickItem& play = app.item("play");
    EXPECT_EQ(play.property("detail").toString(), "level 1 · 12,345");
    app.click("options");
    app.click("language-es");
    EXPECT_TRUE(app.shows("opciones"));
    app.click("back");
    EXPECT_EQ(play.property("detail").toString(), "nivel 1 · 12.345");
    app.click("options");
    app.click("language-fr");
    app.click("back");
    EXPECT_EQ(play.property("detail").toString(), "niveau 1 · 12\u202f345");

    app.restart();
    EXPECT_EQ(app.text_of("play"), "jouer");
    app.click("options");
    app.click("language-system");
    EXPECT_TRUE(app.shows("language"));
}

TEST(Languages, DecimalsFollowTheLanguage) {
    WindowDriver app({.launch = {.game = "wordmonger", .language = "fr"}},
                     with_run(wordmonger::almost_quartz()));
    for (const char* control : {"play", "resume"}) {
        app.click(control);
    }
    EXPECT_TRUE(app.shows("0,0"));
    EXPECT_FALSE(app.shows("0.0"));
}

TEST(Languages, TheCommandLinesLanguageIsNotStoredAndGivesWayToAChoice) {
    WindowDriver app({.launch = {.language = "es"}}, {{{"settings", "language"}, "fr"}});
    app.click("options");
    EXPECT_TRUE(app.item("language-es").property("chosen").toBool());
    app.click("language-fr");
    EXPECT_TRUE(app.shows("langue"));
    app.restart();
    EXPECT_EQ(app.text_of("options"), "opciones");
}

TEST(Languages, AnUnknownStoredLanguageMeansTheSystems) {
    WindowDriver app({}, {{{"settings", "language"}, "tlh"}});
    app.click("options");
    EXPECT_TRUE(app.item("language-system").property("chosen").toBool());
    EXPECT_TRUE(app.shows("language"));
}

TEST(TextFit, NoticesTextThatIsTooWideCutOrOutOfTheWindow) {
    const WindowDriver app({.launch = {.game = "wordmonger"}, .size = {272, 480}},
                           {{{"settings", "reduced-motion"}, "on"}});
    auto* label = app.item("journey").property("contentItem").value<QQuickItem*>()->childItems().first();
    ASSERT_EQ(misfits(app), "");
    app.item("journey").parentItem()->setProperty("x", -100);
    EXPECT_THAT(misfits(app), HasSubstr("'journey' is outside the window"));
    label->setProperty("text", QString(90, 'w'));
    EXPECT_THAT(misfits(app), HasSubstr("www' is wider"));
    label->setProperty("elide", Qt::ElideRight);
    EXPECT_THAT(misfits(app), HasSubstr("www' is truncated"));
}

/// Walks through the application in the smallest window, and in French at each size, and checks that the text
/// fits at every stop.
class Tour : public ::testing::TestWithParam<const char*> {
protected:
    void start(const char* game, storage::Changes stored = {}) {
        stored[{"settings", "reduced-motion"}] = "on";
        app_ = std::make_unique<WindowDriver>(
            qt::LaunchOptions{.launch = {.game = game, .language = GetParam()}, .size = {272, 480}}, stored);
        look("start");
    }

    void look(const QString& stop) {
        // French is the longest. A layout can also go wrong only when the window turns from tall to wide.
        if (GetParam() == std::string_view("fr")) {
            for (const QSize size : {QSize(390, 780), QSize(1280, 720)}) {
                app_->resize(size);
                EXPECT_EQ(misfits(*app_), "") << "at " << qPrintable(stop) << ", " << size.width() << " wide";
            }
            app_->resize({272, 480});
        }
        EXPECT_EQ(misfits(*app_), "") << "at " << qPrintable(stop);
        const QString test =
            QString(::testing::UnitTest::GetInstance()->current_test_info()->name()).section('/', 0, 0);
        app_->screenshot(
            QString("%1-%2-%3-%4").arg(GetParam(), test).arg(++stops_, 2, 10, QChar('0')).arg(stop));
    }

    /// Clicks each of the names, and looks after each but those that start with a dash.
    void visit(const QString& names) {
        for (const QString& name : names.split(' ')) {
            const bool passing = name.startsWith('-');
            app_->click(name.mid(passing ? 1 : 0));
            if (!passing) {
                look(name);
            }
        }
    }

    void look_at(const QString& name) {
        app_->item(name);
        look(name);
    }

    void paste(const QString& text, const QString& awaited) {
        QGuiApplication::clipboard()->setText(text);
        app_->click("paste");
        look_at(awaited);
    }

    void resume_run(const wordmonger::State& state) {
        start("wordmonger", with_run(state));
        visit("play resume pause resume");
    }

    wordmonger::RunView run() const { return app_->page_view().as<wordmonger::WordMongerGameView>()->run; }

    void press_level(int number) { visit(QString("moreOpponents level%1").arg(number)); }

    /// Looks at a lesson's words for a pointer and for the keyboard, and makes its move.
    void learn(wordmonger::Cell from, wordmonger::Cell to, Pointer pointer) {
        look("lesson");
        app_->key(Qt::Key_Down);
        look("lesson-keys");
        const auto at = [&](wordmonger::Cell cell) {
            return app_->cell("board", wordmonger::board_size, cell.column, cell.row);
        };
        const auto lesson = run().lesson;
        app_->drag(at(from), at(to), pointer);
        app_->wait_until([&] { return run().lesson != lesson; }, "the next lesson");
    }

    std::unique_ptr<WindowDriver> app_;
    int stops_ = 0;
};

TEST_P(Tour, Launcher) {
    start("");
    visit("options yourData -back -back about -back chess");
}

TEST_P(Tour, ChessPages) {
    start("chess", {{{"chess.autosaves", "single"}, "damaged"}});
    visit(
        "howToPlay controls -back records nextPage nextPage nextPage -back options -back saves -back library "
        "-back");
    visit("practice -back openPgn");
    paste("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*\n\n1. e4 e5 2. Ke3 *\n\n1. e4 -- *\n\n1. d4 d5 1/2-1/2\n",
          "game4");
    visit("import confirm -done -game4 forwardStep more share -cancel playOn againstFriend");
}

TEST_P(Tour, ChessAnalysisAndLibrary) {
    start("chess", with_losses({{scholars_mate, chess::Color::Black}}));
    visit(
        "library filter -done select game1 delete undoDelete insights -back game1 forwardStep threat "
        "movesPanel");
    visit("explorerPanel notesPanel draw more names -cancel -more editPosition clearBoard");
}

TEST_P(Tour, ChessLearn) {
    start("chess");
    visit(
        "learn start-rook plan -continue -continue hint -back lessons -back endgames next -back -back "
        "squares -back");
    visit("puzzles importPuzzles -back rush -stop");
    look_at("again");
    visit("-done -back openings ownLines -back italian learnCourse");
}

TEST_P(Tour, ChessAgainstTheComputer) {
    start("chess");
    visit("singlePlayer play -e2 -e4");
    app_->wait_until([&] { return app_->item("hint").isEnabled(); }, "the reply");
    visit("-hint");
    look_at("hintFrame");
    visit("-hint");
    look_at("hintArrow");
    visit("undo -cancel menu changeLevel -cancel -menu theme -done -menu sound -done");
    visit("-menu share copyFen -cancel -menu reset -cancel -menu offerDraw confirm");
    visit("-menu save confirm -menu -mainMenu singlePlayer -cancel saves delete1 -cancel -back");
    visit("-singlePlayer -resume -menu resign -confirm");
    look_at("playAgain");
    visit("viewBoard -menu -mainMenu records nextPage nextPage nextPage -back back");
}

TEST_P(Tour, ChessForTwo) {
    start("chess");
    visit("-twoPlayer -f2 -f3 -e7 e5 undo -cancel menu offerDraw -cancel -menu resign -cancel");
    for (int save = 0; save < 2; ++save) {
        visit("-menu -save");
        app_->key(Qt::Key_A, Qt::ControlModifier);
        app_->type("Zoë");
        visit("confirm");
    }
    visit("-overwrite -menu typeMove");
    app_->type("zz");
    app_->key(Qt::Key_Return);
    look("not-a-move");
    visit("-closeEntry -g2 g4 -menu -mainMenu -saves load1 -cancel -back -twoPlayer -resume -d8 -h4");
    look_at("playAgain");
    visit("viewBoard");
}

TEST_P(Tour, ChessOpponentsAndClocks) {
    start("chess");
    visit(
        "-singlePlayer mouse hedgehog badger fox boar heron wolf owl level3 eitherSide odds odds2 done "
        "-white");
    using enum chess::Level;
    // After the levels come "match me" and the outside engine.
    const int match_me = static_cast<int>(Hint) + 1;
    for (const chess::Level level : {Novice, Expert, Master}) {
        press_level(static_cast<int>(level));
    }
    press_level(match_me);
    press_level(match_me + 1);
    visit("-done");
    press_level(static_cast<int>(Beginner));
    visit(
        "clock clock3 uneven done chess960 play menu reset -cancel -back -twoPlayer -menu reset clock "
        "-clock5 -done");
    visit("confirm");
}

TEST_P(Tour, ChessReview) {
    start("chess", with_losses({{eventful_game, chess::Color::White}}));
    app_->host().hold_jobs(true);
    visit("library game1 review -cancelReview");
    app_->host().hold_jobs(false);
    visit("-review");
    look_at("practise");
    visit("-allMoves");
    app_->key(Qt::Key_Home);
    for (auto ply = chess::split_words(eventful_game).size(); ply > 0; --ply) {
        EXPECT_EQ(misfits(*app_), "");
        app_->key(Qt::Key_Right);
    }
    visit(
        "nextMistake showMe showMe showMe secondTry -nextPuzzle -back share -cancel -back -back -back "
        "-openPgn");
    paste(missed_queen, "review");
    visit("-review");
    look_at("practise");
    visit("practise black");
}

TEST_P(Tour, ChessPractice) {
    start("chess", with_losses({{missed_queen, chess::Color::White}, {scholars_mate, chess::Color::Black}}));
    app_->host().hold_jobs(true);
    visit("practice -leavePractice");
    app_->host().hold_jobs(false);
    visit("-practice");
    app_->wait_until([&] { return app_->find("hint") != nullptr && app_->find("mining") == nullptr; },
                     "both puzzles");
    visit("hint -a7 -a6");
    look_at("tryAgain");
    visit("-tryAgain -d8 -e7");
    look_at("nextPuzzle");
    visit("-nextPuzzle answer nextPuzzle");
}

TEST_P(Tour, EveryOpeningFamilyIsTranslatedAndFits) {
    start("chess");
    visit("-twoPlayer -e2 -e4 -c7 c5");
    EXPECT_TRUE(app_->text_of("opening").contains("sicili", Qt::CaseInsensitive));
    for (const std::string_view family : chess::opening_families()) {
        const std::string english(family);
        const auto name =
            QString::fromStdString(text::Translator(*text::find_language(GetParam()), nullptr).tr(family));
        EXPECT_EQ(name.toStdString() == english, GetParam() == std::string_view("en"));
        app_->item("opening").setProperty("text", name);
        EXPECT_EQ(misfits(*app_), "");
    }
}

TEST_P(Tour, WordMongerPages) {
    start("wordmonger", {{{"wordmonger.autosaves", "classic"}, "damaged"}});
    visit("wordBook -back scores -back options ownWords -back -back rules");
    for (int page = app_->item("pager").property("count").toInt(); page > 1; --page) {
        visit("nextPage");
    }
}

TEST_P(Tour, WordMongerModes) {
    start("wordmonger");
    visit("relaxed hint -pause leave daily -playDaily -pause leave");
}

TEST_P(Tour, WordMongerJourney) {
    start("wordmonger", wordmonger::samples::journey_up_to(56));
    visit("journey playNext playBoard -pause endRun -leave");
    app_->key(Qt::Key_Escape);
    visit("trophies showBests");
}

TEST_P(Tour, WordMongerChallengesAndPastDays) {
    start("wordmonger", wordmonger::samples::last_run());
    visit("challenge race classicCode -done paste -cancel -back -daily pastDays day1");
}

TEST_P(Tour, WordMongerRecapAndReplays) {
    start("wordmonger", wordmonger::samples::last_run());
    visit("replays classicWatch -back classicRecap");
    look_at("recapBoard");
    visit("played");
}

TEST_P(Tour, WordMongerWordBook) {
    start("wordmonger", {{{"wordmonger.words", "geese"},
                          R"({"format":"parlor-wordmonger-book","version":1,"count":2,"best":1234})"},
                         {{"wordmonger.words", "zebra"}, "damaged"}});
    visit("wordBook order order");
}

TEST_P(Tour, WordMongerTutorial) {
    start("wordmonger");
    visit("-play");
    learn({4, 0}, {3, 0}, Pointer::Mouse);
    learn({1, 0}, {3, 0}, Pointer::Mouse);
    learn({5, 1}, {1, 1}, Pointer::RightButton);
    learn({1, 1}, {4, 1}, Pointer::Mouse);
    look("farewell");
}

TEST_P(Tour, WordMongerNews) {
    using namespace wordmonger;
    State state = almost_quartz();
    state.slides_since_rocket = rocket_free_slides;
    resume_run(state);
    const PlacedTile wide{.tile = {.letter = 'w', .condition = Condition::Bomb}};
    const auto accepted = [](const WordScore& score, std::vector<PlacedTile> tiles = {}) {
        WordAccepted event;
        event.word = "mammoth";
        event.score = score;
        event.tiles = std::move(tiles);
        return event;
    };
    const Events events{accepted({.bonus = true, .points = 1234}),
                        accepted({.hattrick = true, .points = 1234}),
                        accepted({.points = 1234}, {wide}),
                        WordRefused{WordRefusal::TooShort},
                        WordRefused{.word = "mammmth"},
                        WordRefused{.word = "william"},
                        WordRefused{.word = "asean"},
                        WordRefused{.word = "asshole"},
                        SlideRefused{SlideRefusal::Locked},
                        SlideRefused{},
                        BonusStarted{"mammoth"},
                        BonusEnded{"mammoth", BonusEnd::Expired},
                        BonusEnded{"mammoth", BonusEnd::LettersGone},
                        BombLit{wide, BombCause::CommonWord},
                        BombLit{wide},
                        BombWarning{wide},
                        BombFizzled{},
                        BombExploded{},
                        RushStarted{},
                        TileLocked{wide},
                        TileLocked{wide, LockCause::Refusals},
                        TileLocked{wide, LockCause::Archer},
                        SlideRefused{SlideRefusal::Obstructed},
                        SlideRefused{SlideRefusal::NoneLeft},
                        RocketFired{},
                        BirdArrived{},
                        BirdScared{},
                        TileCracked{wide},
                        TileBroke{wide},
                        TileBroke{wide, BreakCause::SecondEgg}};
    const text::Translator text(*text::find_language(GetParam()), nullptr);
    for (const QSize size : {QSize(272, 480), QSize(390, 780), QSize(1280, 720)}) {
        app_->resize(size);
        for (const Event& event : events) {
            const News news = news_of(event, text, WordLanguage::English).value();
            WordMongerGameView view{run()};
            view.run.line = {
                .headline = news.headline, .detail = news.detail, .points = news.points > 0 ? "+1 234" : ""};
            app_->draw_on_page(view);
            EXPECT_TRUE(app_->shows(QString::fromStdString(news.detail)));
            EXPECT_EQ(misfits(*app_), "") << size.width() << " wide";
        }
    }
}

TEST_P(Tour, WordMongerEndings) {
    resume_run(wordmonger::dealt_state({"zebra"}));
    app_->skip(std::chrono::seconds(21));
    look("rush");
    app_->skip(std::chrono::seconds(31));
    look_at("nextLevel");
    visit("recap -back");
    visit("nextLevel");
    app_->skip(std::chrono::seconds(600));
    look("explosion");
    look_at("again");
    visit("scores changeName");
}

INSTANTIATE_TEST_SUITE_P(Languages, Tour, ::testing::Values("en", "es", "fr"),
                         [](const auto& code) { return std::string(code.param); });

}  // namespace
}  // namespace parlor::testing
