#pragma once

#include "base/fields.hpp"

namespace parlor {

/// How Parlor can be put on the home screen: by the browser's own prompt, or by hand from one of its menus.
PARLOR_ENUM(InstallWay, None, Prompt, ShareMenu, BrowserMenu)

/// What this device can do, and how the site stands. The defaults describe the desktop. It comes with the
/// launch, and again as an action whenever it changes.
struct Platform {
    bool can_vibrate = false;
    bool can_fill_screen = true;
    InstallWay install = InstallWay::None;
    /// Every file of the site is kept on the device.
    bool ready_offline = false;
    /// A newer version has been fetched, and waits for a `Restart`.
    bool update_waiting = false;
    /// Some files could not be fetched, and wait for a `RetryDownload`.
    bool download_failed = false;

    PARLOR_FIELDS(Platform, can_vibrate, can_fill_screen, install, ready_offline, update_waiting,
                  download_failed)
};

}  // namespace parlor
