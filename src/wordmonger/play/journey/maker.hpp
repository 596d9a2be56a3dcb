#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/play/journey/boards.hpp"

namespace parlor::wordmonger {

/// How often the casual player should win a board: nearly always at first, and a third of the time at the
/// sixtieth. Each place's last board is a step harder.
int aimed_win_percent(int board);

/// What the casual player makes of a board.
struct Trial {
    int tries = 0;
    /// Of each try that won, lowest first.
    std::vector<int> winning_points;
    std::vector<int> winning_ticks;

    int win_percent() const { return 100 * static_cast<int>(winning_points.size()) / tries; }
};

/// Tries with another `luck` are independent of these.
Trial try_board(const JourneyBoard& board, int tries, std::uint64_t luck, const Lexicon& lexicon);

struct ProvedBoard {
    JourneyBoard board;
    /// Earns three stars with everyday words.
    std::vector<TimedCommand> solution;
};

/// Finds a deal and terms with which the casual player wins as often as is aimed, and has the solver prove
/// it. The same arguments give the same board everywhere. Fails if `stop` is set, or no deal will do.
Result<ProvedBoard> make_board(int board, const Lexicon& lexicon, const std::atomic<bool>& stop = {});

/// Plays `solution` by the rules, and returns the stars that it earns. Fails if it has a refused move or a
/// word that is not an everyday one, or does not end the board.
Result<int> verify_board(const JourneyBoard& board, std::span<const TimedCommand> solution,
                         const Lexicon& lexicon);

}  // namespace parlor::wordmonger
