#pragma once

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
};

/// Reads the command line. After help, the version or a usage message, the error is the exit status.
Result<LaunchOptions, int> parse_launch_options(int argc, const char* const* argv);

}  // namespace parlor::qt
