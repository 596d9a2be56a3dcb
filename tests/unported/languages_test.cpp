#include <QClipboard>
#include <QGuiApplication>
#include <QMetaEnum>

#include <gmock/gmock.h>

#include "app/text_fit.hpp"
#include "chess/engine/book.hpp"
#include "chess/ui/chess_driver.hpp"
#include "chess/ui/coached.hpp"
#include "platform/language.hpp"
#include "wordmonger/ui/replays.hpp"
#include "wordmonger/ui/table.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

storage::Changes with_run(wordmonger::State state) {
    state.run.points = 12345;
    return {{{"wordmonger.autosaves", "classic"}, wordmonger::encode(state)}};
}

TEST(Languages, TheDefaultIsTheFirstOfTheSystemsThatParlorSpeaks) {
    EXPECT_EQ(first_spoken({"de-DE", "fr-CA", "es"}), "fr");
    EXPECT_EQ(first_spoken({"es-419"}), "es");
    EXPECT_EQ(first_spoken({"en-GB", "fr"}), "en");
    EXPECT_EQ(first_spoken({"ja", "C", "nonsense"}), "en");
}

TEST(Languages, AChoiceSwitchesWordsAndNumbersAtOnceAndIsKept) {
    AppDriver app({.game = "wordmonger"}, with_run(wordmonger::almost_quartz()));
    const QQuickItem& play = app.item("play");
    EXPECT_EQ(play.property("detail").toString(), "level 1 · 12,345");
    app.click("options");
    app.click("language-es");
    EXPECT_TRUE(app.shows("opciones"));
    EXPECT_EQ(play.property("detail").toString(), "nivel 1 · 12.345");
    app.click("language-fr");
    EXPECT_EQ(play.property("detail").toString(), "niveau 1 · 12\u202f345");

    app.restart();
    EXPECT_EQ(app.text_of("play"), "jouer");
    app.click("options");
    app.click("language-system");
    EXPECT_TRUE(app.shows("language"));
}

TEST(Languages, DecimalsOnScreenFollowASwitch) {
    wordmonger::Table table(wordmonger::almost_quartz());
    auto* settings = table.window().property("settings").value<Settings*>();
    table.wait_for_text("0.0");
    settings->setLanguage("fr");
    EXPECT_TRUE(table.shows("0,0"));
    EXPECT_FALSE(table.shows("0.0"));
}

TEST(Languages, TheCommandLinesLanguageIsNotStoredAndGivesWayToAChoice) {
    AppDriver app({.language = "es"}, {{{"settings", "language"}, "fr"}});
    app.click("options");
    EXPECT_TRUE(app.item("language-es").property("chosen").toBool());
    app.click("language-fr");
    EXPECT_TRUE(app.shows("langue"));
    app.restart();
    EXPECT_EQ(app.text_of("options"), "opciones");
}

TEST(Languages, AnUnknownStoredLanguageMeansTheSystems) {
    AppDriver app({}, {{{"settings", "language"}, "tlh"}});
    app.click("options");
    EXPECT_TRUE(app.item("language-system").property("chosen").toBool());
    EXPECT_TRUE(app.shows("language"));
}

TEST(TextFit, NoticesTextThatIsTooWideCutOrOutOfTheWindow) {
    const AppDriver app({.game = "wordmonger", .size = {272, 480}});
    auto* label = app.item("rules").property("contentItem").value<QQuickItem*>()->childItems().first();
    ASSERT_EQ(misfits(app, "own"), "");
    app.item("rules").parentItem()->setProperty("x", -100);
    EXPECT_THAT(misfits(app, "own"), HasSubstr("'rules' is outside the window"));
    label->setProperty("text", QString(90, 'w'));
    EXPECT_THAT(misfits(app, "own"), HasSubstr("www' is wider"));
    label->setProperty("elide", Qt::ElideRight);
    EXPECT_THAT(misfits(app, "own"), HasSubstr("www' is truncated"));
    EXPECT_THAT(misfits(app, "www"), Not(HasSubstr("www")));
}

/// Walks through the application in the smallest window, and in French at each size, and checks that the text
/// fits at every stop.
class Tour : public ::testing::TestWithParam<const char*> {
protected:
    // The file dialog opens on the home folder, whose contents must not decide the result.
    void SetUp() override { qputenv("HOME", home_.path().c_str()); }
    void TearDown() override { qputenv("HOME", real_home_); }

    void start(const char* game, storage::Changes stored = {}) {
        stored[{"settings", "reduced-motion"}] = "on";
        app_ = std::make_unique<AppDriver>(
            LaunchOptions{.game = game, .size = {272, 480}, .language = GetParam()}, stored);
        look("start");
    }

    void look(const QString& stop) {
        // French is the longest. A layout can also go wrong only when the window turns from tall to wide.
        if (GetParam() == std::string_view("fr")) {
            for (const QSize size : {QSize(390, 780), QSize(1280, 720)}) {
                app_->resize(size);
                EXPECT_EQ(misfits(*app_, own_text_), "")
                    << "at " << qPrintable(stop) << ", " << size.width() << " wide";
            }
            app_->resize({272, 480});
        }
        EXPECT_EQ(misfits(*app_, own_text_), "") << "at " << qPrintable(stop);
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
        visit("play resume resume");
    }

    wordmonger::Run& run() const {
        return *app_->window().findChild<QQuickItem*>("gamePage")->property("run").value<wordmonger::Run*>();
    }

    /// Looks at a lesson's words for a pointer and for the keyboard, and makes its move.
    void learn(wordmonger::Cell from, wordmonger::Cell to, Pointer pointer) {
        look("lesson");
        app_->key(Qt::Key_Down);
        look("lesson-keys");
        const auto at = [&](wordmonger::Cell cell) {
            return app_->cell("board", wordmonger::board_size, cell.column, cell.row);
        };
        const auto lesson = run().lesson();
        app_->drag(at(from), at(to), pointer);
        app_->wait_until([&] { return run().lesson() != lesson; }, "the next lesson");
    }

    QByteArray real_home_ = qgetenv("HOME");
    TemporaryFolder home_;
    /// The one thing on the tour that may be cut short.
    QString own_text_ = home_.path().c_str();
    std::unique_ptr<AppDriver> app_;
    int stops_ = 0;
};

TEST_P(Tour, Launcher) {
    start("");
    visit("options -back about -back chess");
}

TEST_P(Tour, ChessPages) {
    start("chess", {{{"chess.autosaves", "single"}, "damaged"}});
    visit(
        "howToPlay controls -back records nextPage nextPage nextPage -back options -back saves -back recent "
        "-back "
        "practice -back openPgn browse "
        "-cancel");
    paste("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*\n\n1. e4 e5 2. Ke3 *\n\n1. e4 -- *\n\n1. d4 d5 1/2-1/2\n",
          "game4");
    visit("-game4 forwardStep share -cancel playOn againstFriend");
}

TEST_P(Tour, ChessAgainstTheComputer) {
    start("chess");
    visit("singlePlayer play -e2 -e4");
    app_->wait_until([&] { return app_->item("hint").isEnabled(); }, "the reply");
    visit("-hint");
    look_at("hintArrow");
    visit("undo -cancel menu changeLevel -cancel -menu theme -done -menu sound -done");
    visit("-menu share copyFen savePgn -cancel -cancel -menu reset -cancel -menu offerDraw confirm");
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
    visit("-singlePlayer");
    for (const int level :
         {chess::Chess::Novice, chess::Chess::Expert, chess::Chess::Master, chess::Chess::MatchMe}) {
        visit(level_button(level));
    }
    visit(level_button(chess::Chess::Engine) + " -done " + level_button(chess::Chess::Beginner));
    visit(
        "clock clock3 uneven done chess960 play menu reset -cancel -back -twoPlayer -menu reset clock "
        "-clock5 -done");
    visit("confirm");
}

TEST_P(Tour, ChessReview) {
    start("chess", with_losses({{eventful_game, chess::Color::White}}));
    stall_coach(*app_);
    visit("recent recent0 -cancelReview");
    hurry_coach(*app_);
    visit("-recent0");
    look_at("practise");
    app_->key(Qt::Key_Home);
    for (int ply = coach_of(*app_).review()->viewer()->plies(); ply > 0; --ply) {
        EXPECT_EQ(misfits(*app_, own_text_), "");
        app_->key(Qt::Key_Right);
    }
    visit("nextMistake share -cancel -back -back -openPgn");
    paste("1. f3 e5 2. g4 Qh4# 0-1", "review");
    visit("-review");
    look_at("practise");
    visit("practise black");
}

TEST_P(Tour, ChessPractice) {
    start("chess", with_losses({{lost_bishop, chess::Color::White}, {scholars_mate, chess::Color::Black}}));
    stall_coach(*app_);
    visit("practice -leavePractice");
    hurry_coach(*app_);
    visit("-practice");
    app_->wait_until([&] { return coach_of(*app_).table()->count() == 2; }, "both puzzles");
    visit("hint -a7 -a6");
    look_at("tryAgain");
    visit("-tryAgain -d8 -e7");
    look_at("nextPuzzle");
    visit("-nextPuzzle answer nextPuzzle");
}

TEST_P(Tour, EveryOpeningFamilyIsTranslatedAndFits) {
    start("chess");
    visit("-twoPlayer -e2 -e4 -c7 c5");
    EXPECT_TRUE(app_->text_of("opening").contains("sicili"));
    for (const std::string_view family : chess::opening_families()) {
        const std::string english(family);
        const QString name = QCoreApplication::translate("OpeningFamilies", english.c_str());
        EXPECT_NE(name.toStdString(), english);
        app_->item("opening").setProperty("text", name);
        EXPECT_EQ(misfits(*app_, own_text_), "");
    }
}

TEST_P(Tour, WordMongerPages) {
    start("wordmonger", {{{"wordmonger.autosaves", "classic"}, "damaged"}});
    visit("wordBook -back scores -back options -back rules");
    for (int page = app_->item("pager").property("count").toInt(); page > 1; --page) {
        visit("nextPage");
    }
}

TEST_P(Tour, WordMongerModes) {
    start("wordmonger");
    visit("relaxed hint -pause leave daily -playDaily -pause leave");
}

TEST_P(Tour, WordMongerRecapAndReplays) {
    start("wordmonger", wordmonger::with_last_run(wordmonger::finished_journal()));
    visit("replays openReplay -cancel classicSave -cancel classicWatch -back classicRecap");
    look_at("recapBoard");
    visit("played");
}

TEST_P(Tour, WordMongerWordBook) {
    start("wordmonger", {{{"wordmonger.words", "geese"},
                          R"({"format":"parlor-wordmonger-book","version":1,"count":2,"best":1234})"},
                         {{"wordmonger.words", "zebra"}, "damaged"}});
    visit("wordBook order order exportBook");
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
    using wordmonger::RunEvents;
    wordmonger::State state = wordmonger::almost_quartz();
    state.slides_since_rocket = wordmonger::rocket_free_slides;
    resume_run(state);
    auto* events = run().property("events").value<RunEvents*>();
    const QMetaEnum kinds = QMetaEnum::fromType<RunEvents::News>();
    for (int news = 0; news < kinds.keyCount(); ++news) {
        const bool of_a_letter = news >= RunEvents::BombFromCommonWord;
        emit events->told(news, of_a_letter ? "W" : "mammoth", news <= RunEvents::Defused ? 1234 : 0);
        look(kinds.key(news));
    }
}

TEST_P(Tour, WordMongerEndings) {
    resume_run(wordmonger::dealt_state({"zebra"}));
    run().skip(wordmonger::seconds(21));
    look("rush");
    run().skip(wordmonger::seconds(31));
    look_at("nextLevel");
    visit("recap -back");
    visit("nextLevel");
    run().skip(wordmonger::seconds(600));
    look("explosion");
    look_at("again");
    visit("scores changeName");
}

INSTANTIATE_TEST_SUITE_P(Languages, Tour, ::testing::Values("es", "fr"),
                         [](const auto& code) { return std::string(code.param); });

}  // namespace
}  // namespace parlor::testing
