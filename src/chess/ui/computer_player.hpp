#pragma once

#include <atomic>
#include <optional>

#include "chess/play/match.hpp"
#include "chess/play/thinker.hpp"

namespace parlor::chess {

/// Finds the opponent's move, whichever kind it is, and keeps an outside engine running from move to move.
/// Every call may block, so all belong on a `Thinker`'s thread, with its `stop`.
class ComputerPlayer {
public:
    /// `engine` is how to run the opponent if it is an outside engine; without it, that cannot start.
    /// Nothing only if there is no legal move.
    std::optional<Thinker::Answer> reply(const Match& match, const std::optional<EngineSpec>& engine,
                                         const std::atomic<bool>& stop);

    /// Ends the outside engine, if one is running.
    void rest() { running_.reset(); }

private:
    struct Running {
        UciEngine engine;
        std::vector<std::string> command;
        std::uint64_t match_id;
    };

    Result<void, EngineFault> prepare(const Match& match, const EngineSpec& spec,
                                      const std::atomic<bool>& stop);
    Thinker::Answer ask_engine(const Match& match, const EngineSpec& spec, const std::atomic<bool>& stop);

    std::optional<Running> running_;
};

}  // namespace parlor::chess
