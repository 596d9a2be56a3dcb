#include "native/threads/system_workers.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace parlor {
namespace {

void run_on_threads(int count, const Workers::Work& work) {
    // Destroying one of these futures waits for its thread, so none outlives an exception.
    std::vector<std::future<void>> others;
    others.reserve(std::max(count - 1, 0));
    for (int worker = 1; worker < count; ++worker) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(work), worker));
        } catch (const std::exception&) {
            break;  // the system has no room for another thread
        }
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

void advise_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

Workers system_workers() {
    return {.cores = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)),
            .run = run_on_threads,
            .advise_huge_pages = advise_huge_pages};
}

}  // namespace parlor
