#pragma once

#include <optional>
#include <variant>

#include "host/file.hpp"
#include "host/input_views.hpp"
#include "host/job.hpp"
#include "host/platform.hpp"
#include "store/transaction.hpp"

namespace parlor {

/// The time given to `Host::wake_at` has come.
struct Wake {
    PARLOR_FIELDS(Wake)
};

/// `Inactive` is in sight without the focus.
PARLOR_ENUM(Presence, Active, Inactive, Hidden)

struct PresenceChanged {
    Presence presence = Presence::Active;

    PARLOR_FIELDS(PresenceChanged, presence)
};

/// The player asked to close the window. If nothing stands in the way, a `Quit` effect follows.
struct CloseRequested {
    PARLOR_FIELDS(CloseRequested)
};

/// The program is about to end, whatever the answer.
struct Closing {
    PARLOR_FIELDS(Closing)
};

/// A file or some text was dropped on the window, or named at the launch.
struct Dropped {
    File file;

    PARLOR_FIELDS(Dropped, file)
};

/// The answer to `Host::pick_file`, `export_file`, `replace_file` or `paste`.
struct FileAnswer {
    int request = 0;
    /// Nothing if the player cancelled.
    std::optional<File> file;
    /// The system's words for why `file` could not be written.
    std::string error;
    /// Nothing was written, because `file` is there already.
    bool exists = false;

    PARLOR_FIELDS(FileAnswer, request, file, error, exists)
};

/// The answer to `Host::save`.
struct Saved {
    std::uint64_t through = 0;
    storage::Obstacle obstacle = storage::Obstacle::None;
    storage::Repair repair = storage::Repair::None;

    static Saved from(const storage::SaveReport& report) {
        return {report.saved_through, report.obstacle, report.repair};
    }

    PARLOR_FIELDS(Saved, through, obstacle, repair)
};

/// All that can happen to the application.
using Action = std::variant<input::Press, input::Choose, input::Edit, input::Pointer, input::KeyPress,
                            input::Back, input::Scroll, input::ToggleFullScreen, Wake, JobEvent, FileAnswer,
                            Saved, Dropped, PresenceChanged, Platform, CloseRequested, Closing>;

}  // namespace parlor
