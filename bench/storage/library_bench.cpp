// Measures the library, on the real application and a real data folder, without the window.
//
//     library_bench import DIR FILE.pgn    imports a file, as the player would
//     library_bench use DIR NAME FEN...    starts, opens the list, searches by a name and by each position,
//     and
//                                          opens a game
//
// They are two runs so that importing does not count towards the peak of memory.

#include <chrono>
#include <deque>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <sys/resource.h>

#include "app/app.hpp"
#include "base/exit_status.hpp"
#include "native/files/disk_files.hpp"
#include "native/storage/data_folder.hpp"
#include "support/fake_host.hpp"

namespace parlor {
namespace {

using Clock = std::chrono::steady_clock;

/// Saves and reads on the disk, and runs jobs in full.
class DiskHost : public testing::FakeHost {
public:
    explicit DiskHost(const std::string& path) : folder(path), files_(folder.shelf().path()) {
        job_table = portable_jobs();
    }

    const FileReader& files() const override { return files_; }
    void save(storage::Transaction transaction) override {
        if (const auto done = folder.write(transaction.changes); !done) {
            throw std::runtime_error(done.error().detail);
        }
        answers.emplace_back(Saved{transaction.number});
    }

    storage::DataFolder folder;

private:
    DiskFiles files_;
};

class Session {
public:
    explicit Session(const std::string& path)
        : host_(path), app_(host_, {.game = "chess"}, host_.folder.load().entries) {}

    /// Runs the jobs that follow, but a live evaluation only to its first lines.
    void send(const Action& action) {
        deliver(action);
        while (!host_.jobs.empty()) {
            const JobOrder order = host_.jobs.front();
            host_.jobs.pop_front();
            std::atomic<bool> stop = false;
            const auto report = [&](std::string progress) {
                deliver(JobEvent{order.id, JobState::Running, std::move(progress)});
                stop = order.kind == "LinesRequest";
            };
            deliver(host_.job_table.run(order, {stop, host_.files(), {}, report}));
        }
    }

    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            send(input::Press{key});
        }
    }

    /// Prints how long `work` takes, and the last thing that a screen reader would hear.
    void time(const std::string& name, const std::function<void()>& work) {
        const auto began = Clock::now();
        work();
        fmt::print("{}: {:.3f} s ({})\n", name, std::chrono::duration<double>(Clock::now() - began).count(),
                   said_);
    }

private:
    void deliver(const Action& action) {
        for (host_.answers.push_back(action); !host_.answers.empty(); host_.answers.pop_front()) {
            app_.dispatch(host_.answers.front());
            for (const ui::AnyView& effect : app_.take_update().effects) {
                said_ = effect.as<ui::Speech>() != nullptr ? effect.as<ui::Speech>()->text : said_;
            }
        }
    }

    DiskHost host_;
    App app_;
    std::string said_;
};

void use_library(Session& session, const std::string& name, std::span<const std::string> positions) {
    session.time("list", [&] { session.press({"library"}); });
    session.time("by name", [&] { session.send(input::Edit{"player", name}); });
    session.send(input::Edit{"player", ""});
    for (const std::string& fen : positions) {
        session.press({"filter", "byPosition"});
        session.send(input::Edit{"fen", fen});
        session.time("by position", [&] { session.press({"confirm"}); });
    }
    session.time("open a game, to the engine's first line", [&] { session.press({"game1"}); });
    session.time("20 steps, each to the first line", [&] {
        for (int step = 0; step < 20; ++step) {
            session.press({"forwardStep"});
        }
    });
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
    using namespace parlor;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 3 || (words[0] != "import" && words[0] != "use")) {
        fmt::print(stderr, "usage: library_bench import DIR FILE.pgn | use DIR NAME FEN...\n");
        return exit_bad_usage;
    }
    const auto began = Clock::now();
    Session session(words[1]);
    fmt::print("start: {:.3f} s\n", std::chrono::duration<double>(Clock::now() - began).count());
    if (words[0] == "import") {
        session.time("count", [&] { session.send(Dropped{DiskFiles::file_at(words[2])}); });
        session.time("import", [&] { session.press({"import", "confirm"}); });
    } else {
        use_library(session, words[2], std::span(words).subspan(3));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory: {} MiB\n", usage.ru_maxrss / 1024);
}
