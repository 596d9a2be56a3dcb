#pragma once

// The jobs of an outside engine. Only a host that can run other programs has functions for them.

#include <string>
#include <vector>

#include "base/fields.hpp"

namespace parlor::chess {

PARLOR_ENUM(EngineFailure, None, NotPicked, CannotStart, LacksChess960, Hung, MovedIllegally, Crashed)

struct EngineReply {
    /// In UCI's notation. Empty after a failure.
    std::string move;
    EngineFailure failure = EngineFailure::None;

    PARLOR_FIELDS(EngineReply, move, failure)
};

/// The engine keeps running afterwards, for the next move of the same match.
struct EngineMoveRequest {
    using Reply = EngineReply;

    /// The program and its arguments.
    std::vector<std::string> command;
    /// As `encode_match` writes it.
    std::string match;

    PARLOR_FIELDS(EngineMoveRequest, command, match)
};

/// Ends the engine that is running, if one is.
struct EndEngineRequest {
    using Reply = EngineReply;

    PARLOR_FIELDS(EndEngineRequest)
};

}  // namespace parlor::chess
