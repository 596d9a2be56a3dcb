#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "store/form.hpp"
#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/play/replays/replay_error.hpp"

namespace parlor::wordmonger {

inline constexpr std::size_t largest_replay_bytes = 16U << 20U;

/// The text of a `.wmreplay` file, which is also how the store keeps a replay.
std::string encode_replay(const Replay& replay);

/// Any text may be given. One that is cut, altered, too large or from a later release is refused with the
/// cause.
Result<Replay, ReplayError> decode_replay(std::string_view text);

/// The same for a file, of which no more than the limit is read.
Result<Replay, ReplayError> read_replay(std::istream& in);

/// A failure of `decode_replay`, in the store's terms.
storage::FormError form_error(ReplayError error);

}  // namespace parlor::wordmonger
