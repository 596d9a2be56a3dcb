#pragma once

// The searches of a game in progress. Each request holds the match as `encode_match` writes it.

#include <string>

#include "host/job.hpp"

namespace parlor::chess {

struct FoundMove {
    /// In UCI's notation.
    std::string move;

    PARLOR_FIELDS(FoundMove, move)
};

/// The move of a built-in opponent.
struct ComputerMoveRequest {
    using Reply = FoundMove;

    std::string match;

    PARLOR_FIELDS(ComputerMoveRequest, match)
};

struct ChessHintRequest {
    using Reply = FoundMove;

    std::string match;

    PARLOR_FIELDS(ChessHintRequest, match)
};

struct DrawAnswer {
    bool accepted = false;

    PARLOR_FIELDS(DrawAnswer, accepted)
};

/// Whether the computer agrees to a draw.
struct DrawOfferRequest {
    using Reply = DrawAnswer;

    std::string match;

    PARLOR_FIELDS(DrawOfferRequest, match)
};

FoundMove run_job(const ComputerMoveRequest& request, const JobContext& context);
FoundMove run_job(const ChessHintRequest& request, const JobContext& context);
DrawAnswer run_job(const DrawOfferRequest& request, const JobContext& context);

}  // namespace parlor::chess
