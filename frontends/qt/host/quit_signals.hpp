#pragma once

namespace parlor::qt {

/// Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that the program saves on its way out. The same
/// signal a second time ends it at once. Call it when there is a `QCoreApplication`.
void quit_on_signals();

}  // namespace parlor::qt
