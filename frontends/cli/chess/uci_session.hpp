#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

#include "base/random.hpp"
#include "chess/engine/strong/engine.hpp"
#include "chess/rules/game.hpp"
#include "cli/chess/go_command.hpp"
#include "cli/chess/line_writer.hpp"
#include "cli/chess/search_thread.hpp"
#include "cli/chess/uci_options.hpp"
#include "native/threads/system_workers.hpp"

namespace parlor::chess {

/// One conversation in the Universal Chess Interface.
class UciSession {
public:
    /// `entropy` varies the games while the Seed option is 0.
    UciSession(std::ostream& out, std::uint64_t entropy, const UciOptions& options = {})
        : out_(out), entropy_(entropy), options_(options) {}

    /// Obeys lines until "quit" or the end of input, at which a search with limits is left to finish.
    void run(std::istream& in);

private:
    /// False if there is no such command.
    bool obey(std::string_view command, Words arguments);
    void identify();
    void set_position(Words arguments);
    void go(Words arguments);
    void start_search(GoCommand command);
    void prepare_engine();
    void report(const Error& error);

    LineWriter out_;
    Random entropy_;
    UciOptions options_;
    strong::Resources resources_{options_.hash_megabytes,
                                 options_.threads};  ///< what `engine_` was made with
    strong::Engine engine_{resources_, system_workers()};
    bool new_game_ = false;              ///< `engine_` is to forget the last one
    std::optional<Game> game_ = Game();  ///< nothing after a bad "position"
    bool pondering_ = false;
    std::optional<std::chrono::milliseconds> time_after_ponderhit_;
    bool counting_ = false;  ///< the last job was a perft
    bool quitting_ = false;
    SearchThread thread_{out_};
};

}  // namespace parlor::chess
