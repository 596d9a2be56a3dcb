#pragma once

#include <cstdint>
#include <optional>

#include <QDateTime>
#include <QSize>
#include <QStringList>

#include "base/result.hpp"

namespace parlor {

/// What the command line asks for. An empty member means the usual choice.
struct LaunchOptions {
    QString game;
    QString data_folder;
    std::optional<std::uint64_t> seed;
    QSize size;
    /// One of `language_codes`.
    QString language;
    /// A PGN file to open.
    QString file;
    /// Stops the calendar at this time, so that a test does not depend on the day. No flag sets it.
    QDateTime fixed_time;
};

/// Reads the command line. After help, the version or a usage message, the error is the exit status.
Result<LaunchOptions, int> parse_launch_options(int argc, const char* const* argv);

}  // namespace parlor
