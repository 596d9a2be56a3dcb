// How smooth the real application is: its frames at WordMonger's busiest, and its stalls while a large PGN
// file opens.

#include <algorithm>
#include <ctime>
#include <optional>
#include <stdexcept>
#include <vector>

#include <QEventLoop>
#include <QGuiApplication>
#include <QTimer>

#include "chess/games_file.hpp"
#include "native/files/disk_files.hpp"
#include "qt/host/application.hpp"
#include "qt/support/test_host.hpp"
#include "qt/wordmonger/board_window.hpp"
#include "wordmonger/screens/game/countdowns.hpp"

namespace parlor {
namespace {

using namespace std::chrono_literals;
using testing::Pointer;

double clock_ms(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// The times from each mark to the next, by one clock.
class Laps {
public:
    explicit Laps(clockid_t clock) : clock_(clock) {}

    void start() { last_ms_ = clock_ms(clock_); }
    void mark() {
        const double now = clock_ms(clock_);
        laps_ms_.push_back(now - std::exchange(last_ms_, now));
    }

    std::size_t count() const { return laps_ms_.size(); }

    std::string summary() {
        std::ranges::sort(laps_ms_);
        const auto percentile = [this](std::size_t rank) {
            return laps_ms_.at((count() * rank + 99) / 100 - 1);
        };
        return fmt::format("median {:.1f} ms, 99th percentile {:.1f} ms, longest {:.1f} ms", percentile(50),
                           percentile(99), percentile(100));
    }

private:
    clockid_t clock_;
    double last_ms_ = 0;
    std::vector<double> laps_ms_;
};

/// Runs the event loop as the program does. The driver's own waiting sleeps between events.
void let_pass(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Four bombs, locks and the chicken, over a bottom row whose word defuses two bombs and drops every tile.
wordmonger::State busiest_state() {
    using namespace wordmonger;
    State state = dealt_state({"teonsia", "liGdrem", "awenOtc", "uqzarte", "Nosilab", "ehivudr", "jukebox"});
    for (const Cell cell : {Cell{1, 6}, Cell{4, 6}, Cell{5, 1}, Cell{2, 3}}) {
        state = with_bomb(std::move(state), cell, bomb_warning_ticks);
    }
    state.bird = Bird{.egg_column = 1};
    state.slides_since_rocket = rocket_free_slides;
    return state;
}

void swipe_by_hand(wordmonger::BoardWindow& app, const QQuickItem& board, int row, int last_column,
                   Pointer pointer) {
    const auto middle = [&](int column) {
        return board.mapToScene(QPointF(column + 0.5, row + 0.5) * board.width() / wordmonger::board_size)
            .toPoint();
    };
    app.press(middle(0), pointer);
    for (int column = 1; column <= last_column; ++column) {
        let_pass(40ms);
        app.move(middle(column), pointer);
    }
    app.release(pointer);
}

/// The word, slides that draw rockets, and then the blast.
void measure_frames() {
    constexpr int rounds = 5;
    constexpr int slides = 5;
    Laps work(CLOCK_THREAD_CPUTIME_ID);
    Laps interval(CLOCK_MONOTONIC);
    for (int round = 0; round < rounds; ++round) {
        wordmonger::BoardWindow app(busiest_state());
        const QQuickItem& board = app.item("board");
        let_pass(300ms);
        work.start();
        interval.start();
        const auto counting = QObject::connect(&app.window(), &QQuickWindow::frameSwapped, [&] {
            work.mark();
            interval.mark();
        });
        swipe_by_hand(app, board, 6, 6, Pointer::Mouse);
        const auto tiles_before_slides = app.run().board.tiles;
        for (int slide = 0; slide < slides; ++slide) {
            let_pass(150ms);
            swipe_by_hand(app, board, 6, 3, Pointer::RightButton);
        }
        const bool slid = !std::ranges::equal(tiles_before_slides, app.run().board.tiles, {},
                                              &wordmonger::BoardTile::cell, &wordmonger::BoardTile::cell);
        let_pass(400ms);
        // The rest of the fuse is skipped. Only its last tick, which brings the blast, counts towards a
        // frame.
        while (app.run().board.time_passes) {
            work.start();
            interval.start();
            app.skip(wordmonger::tick_time);
        }
        let_pass(700ms);
        QObject::disconnect(counting);
        const std::size_t words = app.run().recent.words.size();
        if (const bool blast = app.run().line.headline == "boom"; words != 1 || !slid || !blast) {
            throw std::runtime_error(fmt::format(
                "the busy scene did not play out: words {}, slides {}, blast {}", words, slid, blast));
        }
    }
    fmt::print("WordMonger at its busiest, 390x780, software renderer, {} frames (aim: 99% within 16.7 ms)\n",
               work.count());
    fmt::print("  processor time of a frame, with input and rules: {}\n", work.summary());
    fmt::print("  time between frames, with waiting:               {}\n", interval.summary());
}

/// How far the file has been read, from 0 to 1, while it is being read.
std::optional<double> reading_progress(const testing::WindowDriver& app) {
    for (const ui::AnyView& block : app.page_view().as<ui::PlainPage>()->blocks) {
        if (const auto* progress = block.as<ui::ProgressBlock>()) {
            return progress->done;
        }
    }
    return std::nullopt;
}

void measure_opening() {
    constexpr int games = 60'000;
    const chess::GamesFile source(games);
    testing::WindowDriver app({.launch = {.game = "chess"}});
    app.click("openPgn");
    app.item("browse");
    app.host().pick = [&](const FileKind& /*kind*/) { return DiskFiles::file_at(source.path()); };
    let_pass(500ms);

    Laps work(CLOCK_THREAD_CPUTIME_ID);
    Laps stall(CLOCK_MONOTONIC);
    int progress_steps = 0;
    double progress = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        work.mark();
        stall.mark();
        const double now = reading_progress(app).value_or(progress);
        progress_steps += std::exchange(progress, now) < now ? 1 : 0;
    });
    const double start_ms = clock_ms(CLOCK_MONOTONIC);
    work.start();
    stall.start();
    pulse.start(1ms);
    app.application().dispatch(input::Press{"browse"});
    do {
        let_pass(50ms);
    } while (reading_progress(app));
    const double seconds = (clock_ms(CLOCK_MONOTONIC) - start_ms) / 1e3;
    let_pass(100ms);
    const auto& list = app.page_view().as<ui::PlainPage>()->list;
    if (!list || list->count != games || app.shows("cannot be read")) {
        throw std::runtime_error("the games were not all read");
    }
    fmt::print("Opening {} games in the window: {:.1f} s, in {} steps of progress\n", games, seconds,
               progress_steps);
    fmt::print("  the interface is busy for:     {}\n", work.summary());
    fmt::print("  it answers a 1 ms timer after: {}\n", stall.summary());
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("LANGUAGE", "en_US");
    const QGuiApplication application(argc, argv);
    // A bare X server has no window manager to hand out the focus, and a run without it is paused.
    QTimer manager;
    QObject::connect(&manager, &QTimer::timeout, [] {
        if (QGuiApplication::focusWindow() == nullptr && !QGuiApplication::topLevelWindows().isEmpty()) {
            QGuiApplication::topLevelWindows().constLast()->requestActivate();
        }
    });
    manager.start(std::chrono::milliseconds(200));
    const QString only = QGuiApplication::arguments().value(1);
    try {
        if (only != "pgn") {
            parlor::measure_frames();
        }
        if (only != "frames") {
            parlor::measure_opening();
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "app_bench: %s\n", error.what());
        return 1;
    }
}
