#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include <QObject>

#include "chess/play/thinker.hpp"

namespace parlor::chess {

/// Runs one piece of work at a time off the interface thread. What the work posts is run on the interface
/// thread, unless the work has been cancelled or replaced by then.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    using Post = std::function<void(std::function<void()>)>;
    /// It must own all that it reads, and return soon after `stop` is set.
    using Work = std::function<void(const std::atomic<bool>& stop, const Post& post)>;

    void start(Work work);
    void cancel();

private:
    std::uint64_t latest_ = 0;
    Thinker thinker_{[] {}};
};

}  // namespace parlor::chess
