#pragma once

#include <QDateTime>
#include <QSize>
#include <QStringList>

#include "app/app.hpp"
#include "base/result.hpp"

namespace parlor::qt {

/// What the command line asks for. An empty member means the usual choice.
struct LaunchOptions {
    Launch launch;
    QString data_folder;
    QSize size;
    /// A file of chess games, or a replay, to open.
    QString file;
    /// Stops the calendar at this time, so that a test does not depend on the day. No flag sets it.
    QDateTime fixed_time;
};

/// Reads the command line. After help, the version or a usage message, the error is the exit status.
Result<LaunchOptions, int> parse_launch_options(int argc, const char* const* argv);

}  // namespace parlor::qt
