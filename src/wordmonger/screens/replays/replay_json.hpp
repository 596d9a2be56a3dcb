#pragma once

#include <stdexcept>

#include "base/json.hpp"
#include "wordmonger/play/replays/replay_file.hpp"

/// A replay travels to and from a job as the text of its file.
template <>
struct parlor::json::Codec<parlor::wordmonger::Replay> {
    static void write(Json& json, const wordmonger::Replay& replay) {
        json::write(json, encode_replay(replay));
    }

    static void read(const Json& json, wordmonger::Replay& replay) {
        auto decoded = wordmonger::decode_replay(read_value<std::string>(json));
        if (!decoded) {
            throw std::runtime_error(decoded.error().message);
        }
        replay = std::move(*decoded);
    }
};
