#pragma once

#include <mutex>
#include <ostream>
#include <string_view>

namespace parlor::chess {

/// Writes and flushes whole lines, from any thread.
class LineWriter {
public:
    explicit LineWriter(std::ostream& out) : out_(out) {}

    void write(std::string_view line) {
        const std::scoped_lock lock(mutex_);
        out_ << line << '\n' << std::flush;
    }

private:
    std::ostream& out_;
    std::mutex mutex_;
};

}  // namespace parlor::chess
