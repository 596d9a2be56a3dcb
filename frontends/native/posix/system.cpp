#include "native/posix/system.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

namespace parlor::posix {
namespace {

/// A signal's handler may do little but write to a pipe.
std::array<int, 2> signal_pipe{};

void note_signal(int /*number*/) {
    [[maybe_unused]] const auto written = write(signal_pipe[1], "", 1);
}

}  // namespace

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::optional<int> watch_for_quit_signals() {
    if (pipe(signal_pipe.data()) != 0) {
        return std::nullopt;
    }
    for (const int end : signal_pipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    struct sigaction action = {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // One that is ignored, as under nohup, stays so.
        if (struct sigaction before = {};
            sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
    return signal_pipe[0];
}

std::error_code write_durably(const std::filesystem::path& file, std::string_view bytes) {
    using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    const auto sync = [](const Stream& stream) { return stream && ::fsync(::fileno(stream.get())) == 0; };
    const auto sync_folder = [&](const std::filesystem::path& folder) {
        return sync({std::fopen(folder.c_str(), "re"), std::fclose});
    };
    const std::filesystem::path draft = file.parent_path() / "draft.tmp";
    const Stream out(std::fopen(draft.c_str(), "wbe"), std::fclose);
    const bool done = out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
                      std::fflush(out.get()) == 0 && sync(out) &&
                      std::rename(draft.c_str(), file.c_str()) == 0 && sync_folder(file.parent_path());
    return {done ? 0 : errno, std::generic_category()};
}

void advise_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void give_way() {
#ifdef __linux__
    // Here each thread has its own niceness. Much more would starve it on a machine that is always busy.
    constexpr int nicer_by = 5;
    [[maybe_unused]] const int niceness = nice(nicer_by);
#elif defined(__APPLE__)
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

}  // namespace parlor::posix
