#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "chess/play/match.hpp"
#include "chess/screens/game/engine_jobs.hpp"
#include "host/job.hpp"
#include "native/engines/uci_engine.hpp"

namespace parlor::chess {

/// Does the jobs of an outside engine, and keeps it running from one move of a match to the next.
/// Calls block, and may come from any thread; they take turns.
class EngineRunner {
public:
    /// See `EngineSpec::patience`.
    explicit EngineRunner(std::chrono::milliseconds patience = EngineSpec{}.patience) : patience_(patience) {}

    /// A failure, or setting `stop`, ends the engine. Throws if the request holds no match against one.
    EngineReply find_move(const EngineMoveRequest& request, const std::atomic<bool>& stop);
    void end();

private:
    struct Running {
        UciEngine engine;
        std::vector<std::string> command;
        std::uint64_t match_id;
    };

    Result<UciEngine*, EngineFault> engine_for(const Match& match, const std::vector<std::string>& command,
                                               const std::atomic<bool>& stop);

    std::chrono::milliseconds patience_;
    std::mutex mutex_;
    std::optional<Running> running_;
};

/// An engine that is still running ends with the table.
void add_engine_jobs(JobTable& jobs);

}  // namespace parlor::chess
