#pragma once

#include <cstddef>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlor::chess {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

/// The next line, or nothing at the end of input. One longer than `max_line_bytes` is skipped, without
/// being held in memory, and reported as an error.
std::optional<Result<std::string>> read_line(std::istream& in);

/// Writes and flushes whole lines, from any thread.
class LineWriter {
public:
    explicit LineWriter(std::ostream& out) : out_(out) {}

    void write(std::string_view line);

private:
    std::ostream& out_;
    std::mutex mutex_;
};

}  // namespace parlor::chess
