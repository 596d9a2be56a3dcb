#include "native/threads/system_workers.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "native/posix/system.hpp"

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

}  // namespace

Workers system_workers() {
    return {.cores = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)),
            .run = run_on_threads,
            .advise_huge_pages = posix::advise_huge_pages,
            .give_way = posix::give_way};
}

}  // namespace parlor
