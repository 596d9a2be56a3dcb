// One process plays and reports; the other kills it, and holds the next one to what was reported.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include <QElapsedTimer>
#include <QProcess>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "qt/host/application.hpp"
#include "qt/robustness/ledger.hpp"
#include "qt/support/test_host.hpp"
#include "wordmonger/rules/rules.hpp"

namespace parlor::testing {
namespace {

constexpr int most_actions_a_round = 8;
constexpr int rounds_a_folder = 50;

void report(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

/// Presses buttons without waiting for them to be drawn.
void press_at_once(const WindowDriver& app, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        app.application().dispatch(input::Press{key});
    }
}

void open_chess(const WindowDriver& app, bool two_player, bool saved) {
    press_at_once(app, {two_player ? "twoPlayer" : "singlePlayer", saved ? "resume" : "play"});
}

void act_in_chess(WindowDriver& app, Random& random, bool finish) {
    if (is_over(*match_on_screen(app))) {
        press_at_once(app, {"menu", "playAgain"});
    } else if (finish) {
        press_at_once(app, {"menu", "resign", "confirm"});
    } else if (awaits_player(*match_on_screen(app))) {
        ASSERT_TRUE(play_chess_move(app, random));
    } else {
        app.host().hold_jobs(false);
        while (!awaits_player(*match_on_screen(app)) && !is_over(*match_on_screen(app))) {
            app.skip(std::chrono::milliseconds(100));
            QCoreApplication::processEvents();
        }
        app.host().hold_jobs(true);
    }
}

/// A first level that is left alone lasts for hours, unless it has a bomb or few tiles.
bool would_end_soon(const wordmonger::RunView& run) {
    const auto& tiles = run.board.tiles;
    return std::ssize(tiles) <= wordmonger::endgame_tiles ||
           std::ranges::find(tiles, wordmonger::Hazard::Bomb, &wordmonger::BoardTile::hazard) != tiles.end();
}

void act_in_wordmonger(WindowDriver& app, const Ledger& ledger, Random& random, bool finish) {
    if (!ledger.has_run()) {
        app.skip(std::chrono::seconds(3));
        press_at_once(app, {"again"});
    } else if (finish) {
        // Sooner or later a fuse burns down.
        while (ledger.has_run()) {
            press_at_once(app, {"resume", "nextLevel"});
            app.skip(std::chrono::seconds(1));
        }
    } else if (play_word_or_slide(app, random)) {
        app.skip(std::chrono::seconds(2));  // No bomb is lit in a level's first seconds.
    } else {
        press_at_once(app, {"resume"});
    }
}

/// The half that is killed. Like a person, it is slower than the disk: one action is in flight at a time.
TEST(Kill, DISABLED_Victim) {
    const QString folder = qEnvironmentVariable("PARLOR_VICTIM_FOLDER");
    ASSERT_FALSE(folder.isEmpty()) << "only the kill test runs this";
    Random random(number_from_environment("PARLOR_SEED", 1));
    const bool is_chess = random.chance(1, 2);
    const bool two_player = random.chance(1, 3);
    WindowDriver app({.launch = {.game = is_chess ? "chess" : "wordmonger", .seed = random.next()},
                      .data_folder = folder,
                      .size = {272, 480}});
    app.host().hold_jobs(true);
    ASSERT_EQ(app.window().findChild<QQuickItem*>("notice")->property("text").toString(), "");
    ASSERT_EQ(storage::Store(stored_by(app)).count("set-aside"), 0U);
    const Ledger ledger(app, two_player ? chess::Mode::TwoPlayer : chess::Mode::SinglePlayer,
                        [](const std::string& line) { report("has " + line); });
    if (is_chess) {
        open_chess(app, two_player, ledger.has_match());
    } else {
        press_at_once(app, {"play", "resume", "leaveTutorial"});
    }
    app.cell("board", 1, 0, 0);  // Waits for the page to sweep in.
    for (int action = 0; action < 20 * most_actions_a_round; ++action) {
        QElapsedTimer saving;
        saving.start();
        while (!app.host().all_saved()) {
            QCoreApplication::processEvents();
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
        report(fmt::format("saved {}", saving.nsecsElapsed() / 1000));
        const bool finish = is_chess ? random.chance(1, 5)
                                     : ledger.has_run() && (would_end_soon(*run_on_screen(app)) ||
                                                            action >= 15 * most_actions_a_round);
        report(finish ? "finishing" : "playing");
        is_chess ? act_in_chess(app, random, finish) : act_in_wordmonger(app, ledger, random, finish);
    }
    std::this_thread::sleep_for(std::chrono::minutes(1));
}

class Killer {
public:
    explicit Killer(std::uint64_t seed) : random_(seed) {}

    /// Starts the application, checks what it has, and kills it at a random moment.
    void play_round(const std::filesystem::path& folder, bool may_cut_start_short) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PARLOR_VICTIM_FOLDER", QString::fromStdString(folder.string()));
        environment.insert("PARLOR_SEED", QString::number(random_.below(1 << 30)));
        environment.insert("TMPDIR", QString::fromStdString(scratch_.path().string()));
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.setProcessChannelMode(QProcess::MergedChannels);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"--gtest_filter=Kill.DISABLED_Victim", "--gtest_also_run_disabled_tests"});
        ASSERT_TRUE(victim.waitForStarted());
        transcript_.clear();
        opened_ = false;
        if (may_cut_start_short && random_.chance(1, 10)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(random_.below(300)));
            ++tally_["while starting"];
        } else {
            wait_for_moment(victim);
        }
        victim.kill();
        victim.waitForFinished(-1);
        while (victim.canReadLine()) {
            take(victim.readLine());
        }
        ASSERT_TRUE(victim.exitStatus() == QProcess::CrashExit && victim.exitCode() == SIGKILL &&
                    transcript_.find("Failure") == std::string::npos)
            << transcript_;
        tally_["inside a transaction"] += exists(folder / "parlor.db-journal") ? 1 : 0;
        tally_["inside a backup"] += exists(folder / "parlor.backup.tmp") ? 1 : 0;
    }

    void forget_folder() { allowed_.clear(); }
    const std::map<std::string, int>& tally() const { return tally_; }

private:
    /// Half the kills come just after a change, when it is being written; a third are aimed at a result.
    void wait_for_moment(QProcess& victim) {
        const bool at_result = random_.chance(1, 3);
        const bool at_change = at_result || random_.chance(1, 2);
        int actions = at_result ? 1 : random_.between(0, most_actions_a_round);
        const auto delay = std::chrono::microseconds(random_.below(1 + random_.pick(save_times_us_) * 3 / 2));
        for (bool due = false; !due;) {
            while (!victim.canReadLine()) {
                ASSERT_TRUE(victim.waitForReadyRead(120'000)) << transcript_;
            }
            const QByteArray line = victim.readLine();
            take(line);
            actions -= line == "finishing\n" || (!at_result && line == "playing\n") ? 1 : 0;
            due = opened_ && actions <= 0 && (!at_change || line.startsWith("has "));
        }
        ++tally_[at_result ? "as a game ended" : "in play"];
        std::this_thread::sleep_for(delay);
    }

    void take(const QByteArray& line) {
        const std::string text = line.toStdString();
        transcript_ += text;
        if (line.startsWith("has ")) {
            if (!std::exchange(opened_, true)) {
                check_reopened(text);
            }
            allowed_.push_back(text);
        } else if (line.startsWith("saved ")) {
            save_times_us_.push_back(std::clamp(line.mid(6).trimmed().toInt(), 1000, 500'000));
            allowed_ = {allowed_.back()};
        }
    }

    void check_reopened(const std::string& has) {
        if (!allowed_.empty()) {
            EXPECT_NE(std::ranges::find(allowed_, has), allowed_.end())
                << "It reopened and " << has << "but was killed when it\n"
                << fmt::format("{}", fmt::join(allowed_, "or "));
            ++tally_[has == allowed_.back() ? "reopened with everything"
                                            : "reopened without the last action"];
        }
        allowed_.clear();
    }

    Random random_;
    TemporaryFolder scratch_;
    /// What was last seen to be saved, and each change since.
    std::vector<std::string> allowed_;
    /// How long saves have taken, so that kills fall all through one on a disk of any speed.
    std::vector<int> save_times_us_{10'000};
    bool opened_ = false;
    std::string transcript_;
    std::map<std::string, int> tally_;
};

TEST(Kill, AtMostTheActionInFlightIsLostAndNothingCountsTwice) {
    const int kills = number_from_environment("PARLOR_KILLS", 24);
    Killer killer(number_from_environment("PARLOR_SEED", 1));
    // New folders keep the first start under test, and leave room in the table of scores.
    for (int done = 0; done < kills && !HasFailure();) {
        const TemporaryFolder folder;
        killer.forget_folder();
        for (int round = 0; round < rounds_a_folder && done < kills && !HasFailure(); ++round) {
            SCOPED_TRACE(fmt::format("kill {}", ++done));
            killer.play_round(folder.path(), true);
        }
        killer.play_round(folder.path(), false);  // Checks the last of them.
    }
    for (const auto& [what, count] : killer.tally()) {
        fmt::print("{:6} {}\n", count, what);
    }
}

}  // namespace
}  // namespace parlor::testing
