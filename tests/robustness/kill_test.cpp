// One process plays and reports; the other kills it, and holds the next one to what was reported.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include <QElapsedTimer>
#include <QProcess>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "robustness/ledger.hpp"

namespace parlor::testing {
namespace {

constexpr int most_actions_a_round = 8;
constexpr int rounds_a_folder = 50;

void report(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

/// Presses a button of the current page or its dialogs, without waiting for it to appear.
void press_at_once(const AppDriver& app, const char* name) {
    const auto* navigator = app.window().findChild<QQuickItem*>("navigator");
    auto* button = navigator->property("currentItem").value<QQuickItem*>()->findChild<QQuickItem*>(name);
    ASSERT_NE(button, nullptr) << name;
    QMetaObject::invokeMethod(button, "clicked");
}

void open_chess(AppDriver& app, bool two_player) {
    chess::ChessGame& game = chess_of(app);
    game.table()->set_least_reply_time({});
    const bool saved = (two_player ? game.twoPlayer() : game.singlePlayer())->exists();
    press_at_once(app, two_player ? "twoPlayer" : "singlePlayer");
    if (saved || !two_player) {
        press_at_once(app, saved ? "resume" : "play");
    }
}

void act_in_chess(AppDriver& app, Random& random, bool finish) {
    chess::LiveMatch& match = *chess_of(app).table()->match();
    if (match.over()) {
        press_at_once(app, "playAgain");
    } else if (finish) {
        match.resign();
    } else {
        play_chess_move(app, random);
    }
}

void open_wordmonger(AppDriver& app) {
    const bool saved = wordmonger_of(app).classic()->inProgress();
    press_at_once(app, "play");
    if (saved) {
        press_at_once(app, "resume");
    }
}

void act_in_wordmonger(AppDriver& app, Random& random, bool finish) {
    wordmonger::Run& run = *run_on_screen(app);
    if (run.phase() == wordmonger::Run::Over) {
        press_at_once(app, "again");
    } else if (finish) {
        while (run.phase() != wordmonger::Run::Over) {
            run.play();
            run.skip(3600 * wordmonger::ticks_per_second);  // Sooner or later a fuse burns down.
        }
    } else if (run.phase() != wordmonger::Run::Playing) {
        run.play();
    } else {
        play_word_or_slide(app, random);
    }
}

/// The half that is killed. Like a person, it is slower than the disk: one action is in flight at a time.
TEST(Kill, DISABLED_Victim) {
    const QString folder = qEnvironmentVariable("PARLOR_VICTIM_FOLDER");
    ASSERT_FALSE(folder.isEmpty()) << "only the kill test runs this";
    Random random(number_from_environment("PARLOR_SEED", 1));
    const bool is_chess = random.chance(1, 2);
    AppDriver app({.game = is_chess ? "chess" : "wordmonger",
                   .data_folder = folder,
                   .seed = random.next(),
                   .size = {272, 480}});
    ASSERT_EQ(saves_of(app).notice(), SaveQueue::NoNotice);
    ASSERT_TRUE(saves_of(app).store().list("set-aside").empty());
    const Ledger ledger(app, [](const std::string& line) { report("has " + line); });
    chess_of(app).settings()->setReducedMotion(true);
    chess_of(app).settings()->setTutorial(false);
    is_chess ? open_chess(app, random.chance(1, 3)) : open_wordmonger(app);
    for (int action = 0; action < 20 * most_actions_a_round; ++action) {
        QElapsedTimer saving;
        saving.start();
        while (!saves_of(app).all_saved() || chess_of(app).table()->thinking()) {
            QCoreApplication::processEvents();
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
        report(fmt::format("saved {}", saving.nsecsElapsed() / 1000));
        const bool finish = random.chance(1, 5);
        report(finish ? "finishing" : "playing");
        is_chess ? act_in_chess(app, random, finish) : act_in_wordmonger(app, random, finish);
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
