#pragma once

// The searches of a game in progress. Each request holds the match as `encode_match` writes it.

#include <string>

#include "chess/coach/hint.hpp"
#include "chess/play/job_codecs.hpp"
#include "host/job.hpp"

namespace parlor::chess {

struct FoundMove {
    /// In UCI's notation.
    std::string move;
    /// These two are as in `ComputerTurn`.
    bool resigns = false;
    int pause_ms = 0;

    PARLOR_FIELDS(FoundMove, move, resigns, pause_ms)
};

/// The move of a built-in opponent.
struct ComputerMoveRequest {
    using Reply = FoundMove;

    std::string match;

    PARLOR_FIELDS(ComputerMoveRequest, match)
};

struct ChessHintRequest {
    /// The move is the first of its line.
    using Reply = coach::Explanation;

    std::string match;
    /// The original game's short search, which gives no reason.
    bool classic = false;
    std::uint64_t nodes = coach::hint_nodes;

    PARLOR_FIELDS(ChessHintRequest, match, classic, nodes)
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
coach::Explanation run_job(const ChessHintRequest& request, const JobContext& context);
DrawAnswer run_job(const DrawOfferRequest& request, const JobContext& context);

}  // namespace parlor::chess
