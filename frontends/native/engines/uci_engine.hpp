#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "chess/engine/search.hpp"
#include "chess/rules/game.hpp"
#include "native/posix/child_process.hpp"

namespace parlor::chess {

/// How to run an outside engine.
struct EngineSpec {
    std::vector<std::string> command;                          ///< the program and its arguments
    std::vector<std::pair<std::string, std::string>> options;  ///< names and values
    /// How long any answer may take, beyond the time that a search is given.
    std::chrono::milliseconds patience = std::chrono::seconds(10);
};

/// An interface translates `kind`; `message` is English.
struct EngineFault {
    enum class Kind { CannotStart, UnknownOption, Crashed, TimedOut, IllegalMove, Cancelled };

    Kind kind;
    std::string message;
};

struct EngineMove {
    Move move;
    std::optional<Score> score;  ///< the last that the engine reported, for the side to move
};

/// A UCI engine in a child process. Every call blocks, and all come from one thread at a time.
/// After any fault, a cancellation too, the engine's state is unknown: drop it and start another.
class UciEngine {
public:
    /// Starts the program, sets its options and waits until it is ready.
    /// Once another thread sets `stop`, this and any later call is soon cancelled; it must outlive those
    /// calls.
    static Result<UciEngine, EngineFault> start(const EngineSpec& spec,
                                                const std::atomic<bool>* stop = nullptr);

    /// Takes the place of the `stop` that it was started with.
    void watch(const std::atomic<bool>* stop) { stop_ = stop; }

    /// What the engine calls itself, or else its program.
    const std::string& name() const { return name_; }

    /// Comes before each game's first search.
    Result<void, EngineFault> new_game(Variant variant = Variant::Standard);

    /// The engine's move, checked to be legal. The game's last position must have one.
    /// The engine's own book is a matter of its options, so `limits.use_book` is not read.
    /// `on_line` gets each exact line that it reports, as far as that is legal. More than one is asked for
    /// only if it has the option MultiPV.
    Result<EngineMove, EngineFault> search(const Game& game, const SearchLimits& limits,
                                           const DepthCallback& on_line = {});
    bool has_option(std::string_view option) const;

private:
    using Words = std::span<const std::string_view>;
    using Listener = std::function<void(Words)>;

    UciEngine(std::unique_ptr<ChildProcess> process, const EngineSpec& spec, const std::atomic<bool>* stop);

    Result<void, EngineFault> introduce();
    Result<void, EngineFault> set_option(const std::string& option, const std::string& value);
    /// Sends `lines`, and passes each line that comes back to `listen`, up to one that starts with `answer`.
    Result<void, EngineFault> ask(const std::string& lines, std::string_view answer,
                                  std::chrono::milliseconds extra_time = {}, const Listener& listen = {});
    tl::unexpected<EngineFault> fault(EngineFault::Kind kind, std::string_view what) const;

    std::unique_ptr<ChildProcess> process_;
    std::string name_;
    std::chrono::milliseconds patience_;
    const std::atomic<bool>* stop_;
    std::vector<std::string> option_names_;
    Variant variant_ = Variant::Standard;
};

}  // namespace parlor::chess
