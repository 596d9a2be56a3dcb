#pragma once

#include "screens/screen.hpp"
#include "wordmonger/play/replays/replay.hpp"

namespace parlor::wordmonger {

/// Whether the name ends in .wmreplay, in any case, or the contents start as a replay's do.
bool looks_like_replay(const File& file, const FileReader& files);

void pick_replay_file(ui::Screen& screen, std::function<void(const File&)> on_picked);

/// Asks where to save it, and tells the player how that went.
void export_replay(ui::Screen& screen, const Replay& replay);

}  // namespace parlor::wordmonger
