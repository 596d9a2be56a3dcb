#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/engine/level.hpp"
#include "cli/chess/words.hpp"

namespace parlor::chess {

struct UciOptions {
    Level level = opponent_levels.back();
    bool own_book = true;
    bool ponder = false;
    bool chess960 = false;
    bool full_time = false;  ///< the level does not cap the time
    bool analysing = false;  ///< at full strength and with no book, whatever the other options say
    bool limit_strength = false;
    int elo = 1500;
    int lines = 1;
    int hash_megabytes = 16;
    int threads = 1;
    int seed = 0;  ///< 0 for a different game each time
};

/// The "option name ..." lines that answer "uci".
std::vector<std::string> describe_options();

/// Applies what follows "setoption", in any letter case. On an error nothing changes.
Result<void> set_option(UciOptions& options, Words words);

}  // namespace parlor::chess
