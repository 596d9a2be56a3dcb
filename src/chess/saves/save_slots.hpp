#pragma once

// The saves that the player makes and names. One that cannot be read is listed, and is never destroyed:
// deleting or overwriting a damaged one sets it aside.

#include <string>
#include <string_view>
#include <vector>

#include "chess/saves/match_json.hpp"
#include "store/store.hpp"

namespace parlor::chess {

struct Slot {
    std::string name;
    Result<Save> save;
};

Result<Save> decode_slot(std::string_view text);

storage::Key slot_key(std::string name);

/// Newest first, with the unreadable ones last.
std::vector<Slot> load_slots(const storage::Store& store);

/// Replaces any slot of that name. The match must not be over.
void save_slot(storage::Store& store, const std::string& name, const Match& match, Timestamp time);

/// False if the slot is from a newer release, and so stays.
bool delete_slot(storage::Store& store, const std::string& name);

}  // namespace parlor::chess
