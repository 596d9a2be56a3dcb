#include "robustness/monkey.hpp"

#include <QStandardPaths>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <malloc.h>

namespace parlor::testing {
namespace {

constexpr int events_between_escapes = 250;
/// The caches of glyphs and pictures fill during the first half of a run.
constexpr double most_growth_megabytes = 16;

/// While it lasts, the player's home and documents are a new folder with a file of each kind to open.
/// Its parent is temporary too.
class TemporaryHome {
public:
    TemporaryHome() {
        std::filesystem::create_directories(path() / "data");
        std::filesystem::copy(PARLOR_SAMPLES "/1/parlor.db", path() / "data");
        std::filesystem::copy(PARLOR_SAMPLES "/1/run.wmreplay", path());
        write_file(path() / "games.pgn",
                   "1. e4 e5 2. Bc4 (2. Nf3 {Usual.}) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
                   "[White \"<b>\"]\n\n1. d4 d5 2. Bh6 *\n\n1. e5 *\n");
        qputenv("HOME", path().c_str());
        qputenv("XDG_CONFIG_HOME", path().c_str());
    }
    ~TemporaryHome() {
        qputenv("HOME", home_before_);
        qputenv("XDG_CONFIG_HOME", config_before_);
    }

    std::filesystem::path path() const { return folder_.path() / "home"; }
    QString name() const { return QString::fromStdString(path().string()); }

private:
    TemporaryFolder folder_;
    QByteArray home_before_ = qgetenv("HOME");
    QByteArray config_before_ = qgetenv("XDG_CONFIG_HOME");
};

double megabytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

TEST(Monkey, RandomInputBringsNoCrashWarningDeadEndOrLeak) {
    const int events = number_from_environment("PARLOR_EVENTS", 1000);
    const bool traced = qEnvironmentVariableIsSet("PARLOR_TRACE");
    const TemporaryHome home;
    ASSERT_TRUE(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).startsWith(home.name()));
    AppDriver app({.data_folder = home.name() + "/data"});
    Monkey monkey(app, home.name(), number_from_environment("PARLOR_SEED", 1));
    const auto live_objects = [&] { return app.window().findChildren<QObject*>().size(); };
    monkey.rest();
    const auto objects_at_first = live_objects();

    std::map<std::string, int> reached;
    std::vector<double> megabytes;
    for (int event = 1; event <= events; ++event) {
        const std::string screen = monkey.screen();
        SCOPED_TRACE(fmt::format("event {} on {}", event, screen));
        ++reached[screen];
        const std::string done = monkey.act();
        if (traced) {
            fmt::print(stderr, "{} {}: {}\n", event, screen, done);
        }
        ASSERT_EQ(chess_of(app).table()->match()->engine(), "");
        if (event % events_between_escapes == 0) {
            ASSERT_TRUE(monkey.escape_to_launcher()) << "stuck on " << monkey.screen();
            monkey.rest();
            EXPECT_LE(live_objects(), objects_at_first + 20) << "a closed screen has left objects behind";
            megabytes.push_back(megabytes_in_use());
        }
    }
    EXPECT_TRUE(saves_of(app).store().list("set-aside").empty());
    EXPECT_EQ(saves_of(app).notice(), SaveQueue::NoNotice);

    for (const auto& [screen, count] : reached) {
        fmt::print("{:6} {}\n", count, screen);
    }
    EXPECT_GE(std::ssize(reached), std::min(events / 150, 45));
    // The least of each quarter, since the size of the window comes and goes.
    if (const std::size_t quarter = megabytes.size() / 4; quarter > 0) {
        std::array<double, 4> least{};
        for (std::size_t part = 0; part < least.size(); ++part) {
            least.at(part) = std::ranges::min(std::span(megabytes).subspan(part * quarter, quarter));
        }
        fmt::print("MiB in use, by quarter: {:.1f}\n", fmt::join(least, " "));
        EXPECT_TRUE(events < 20'000 || least[3] < least[1] + most_growth_megabytes);
    }
}

TEST(Monkey, CannotChooseAnOutsideEngine) {
    AppDriver app;
    const Monkey monkey(app, app.data_folder(), 1);
    chess::MatchSetup& setup = *chess_of(app).table()->setup();
    ASSERT_TRUE(setup.setProperty("level", QVariant::fromValue(chess::Chess::Engine)));
    EXPECT_EQ(setup.property("level").toInt(), chess::Chess::Novice);
}

TEST(FoundByTheMonkey, APuzzleCanBeAnsweredAfterAHint) {
    const TemporaryHome home;
    AppDriver app({.game = "chess", .data_folder = home.name() + "/data"});
    chess_of(app).coach()->set_effort({.nodes = 1000, .threads = 1});
    app.click("practice");
    app.click("hint");
    app.wait_for_text("Look at the pawn on g7");
    app.click("answer");
    app.wait_for_text("the answer is g6");
}

}  // namespace
}  // namespace parlor::testing
