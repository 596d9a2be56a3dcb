#pragma once

#include <cstddef>
#include <functional>

namespace parlor {

/// What a platform lends to a long computation. The default is the calling thread and nothing else, which is
/// all that a browser's Worker has.
struct Workers {
    using Work = std::function<void(int worker)>;

    /// How many workers can run at full speed at once.
    int cores = 1;

    /// Calls `work(0)` on the calling thread and, at the same time, `work(1)` to `work(count - 1)` on other
    /// threads. Any but worker 0 may be left out, so worker 0 must be able to do all the work alone.
    /// Returns when all have ended, and then passes on an exception that one of them threw.
    void (*run)(int count, const Work& work) = [](int /*count*/, const Work& work) { work(0); };

    /// Asks the system to back memory that has not been touched yet with huge pages. It is only a hint.
    void (*advise_huge_pages)(void* memory, std::size_t bytes) = [](void*, std::size_t) {};

    /// From now on the calling thread gets the smaller share of a core that another wants. It cannot be
    /// undone.
    void (*give_way)() = [] {};
};

}  // namespace parlor
