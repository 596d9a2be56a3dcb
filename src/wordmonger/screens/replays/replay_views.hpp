#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A mode's last run, or else how the check of a file stands.
PARLOR_ENUM(ReplayCardKind, LastRun, Checking, Passed, Refused)

/// One replay, as a block: its result, and what can be done with it. A file's card is scrolled into view.
struct ReplayCard {
    std::string key;
    ReplayCardKind kind = ReplayCardKind::LastRun;
    std::optional<ui::Figure> score;
    std::optional<ui::Figure> time;
    /// Why it cannot be shown, or not yet.
    std::string status;
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(ReplayCard, key, kind, score, time, status, buttons)
};

}  // namespace parlor::wordmonger
