#include "qt/robustness/monkey.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <malloc.h>

#include "qt/host/application.hpp"
#include "qt/support/test_host.hpp"
#include "store/backup_file.hpp"

namespace parlor::testing {
namespace {

constexpr int events_between_escapes = 250;
/// The caches of glyphs and pictures fill during the first half of a run.
constexpr double most_growth_megabytes = 16;

/// A new folder with the sample database in `data`, and a file of each kind to open.
class TemporaryHome {
public:
    TemporaryHome() {
        std::filesystem::create_directories(path() / "data");
        std::filesystem::copy(PARLOR_SAMPLES "/1/parlor.db", path() / "data");
        std::filesystem::copy(PARLOR_SAMPLES "/1/run.wmreplay", path());
        write_file(path() / "games.pgn",
                   "1. e4 e5 2. Bc4 (2. Nf3 {Usual.}) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
                   "[White \"<b>\"]\n\n1. d4 d5 2. Bh6 *\n\n1. e5 *\n");
        write_file(path() / "backup.json",
                   storage::encode_backup({{{"settings", "nickname"}, "Zoë"}}).value());
    }

    std::filesystem::path path() const { return folder_.path(); }
    QString name() const { return QString::fromStdString(path().string()); }

private:
    TemporaryFolder folder_;
};

double megabytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

TEST(Monkey, RandomInputBringsNoCrashWarningDeadEndOrLeak) {
    const int events = number_from_environment("PARLOR_EVENTS", 1000);
    const bool traced = qEnvironmentVariableIsSet("PARLOR_TRACE");
    const TemporaryHome home;
    WindowDriver app({.data_folder = home.name() + "/data"});
    Monkey monkey(app, home.path(), number_from_environment("PARLOR_SEED", 1));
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
        if (event % events_between_escapes == 0) {
            ASSERT_TRUE(monkey.escape_to_launcher()) << "stuck on " << monkey.screen();
            monkey.rest();
            EXPECT_LE(live_objects(), objects_at_first + 20) << "a closed screen has left objects behind";
            megabytes.push_back(megabytes_in_use());
        }
    }
    app.wait_until([&] { return app.host().all_saved(); }, "the last save");
    EXPECT_EQ(storage::Store(stored_by(app)).count("set-aside"), 0U);
    EXPECT_FALSE(app.host().had_trouble);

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
    const TemporaryHome home;
    WindowDriver app({.launch = {.game = "chess"}});
    const auto level_count = [&] {
        return std::ranges::count_if(app.items(),
                                     [](QQuickItem* item) { return item->objectName().startsWith("level"); });
    };
    app.click("singlePlayer");
    app.click("moreOpponents");
    const auto with_engines = level_count();
    const Monkey monkey(app, home.path(), 1);
    app.skip(std::chrono::seconds(1));
    app.key(Qt::Key_Escape);
    app.application().dispatch(input::Press{"moreOpponents"});
    EXPECT_EQ(level_count(), with_engines - 1);
}

TEST(FoundByTheMonkey, APuzzleCanBeAnsweredAfterAHint) {
    const TemporaryHome home;
    WindowDriver app({.launch = {.game = "chess"}, .data_folder = home.name() + "/data"});
    app.click("practice");
    app.click("hint");
    app.wait_for_text("Look at the pawn on g7");
    app.click("answer");
    app.wait_for_text("the answer is g6");
}

}  // namespace
}  // namespace parlor::testing
