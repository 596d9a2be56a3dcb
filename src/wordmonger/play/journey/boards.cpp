#include "wordmonger/play/journey/boards.hpp"

#include "wordmonger/play/journey/stored_boards.hpp"

namespace parlor::wordmonger {

JourneyBoard stored_board(int board, WordLanguage language) {
    const auto& [seed, slides, pace_ticks, one, two, three] =
        stored_boards.at(static_cast<std::size_t>(language)).at(static_cast<std::size_t>(board - 1));
    return {static_cast<std::uint64_t>(seed), {board, slides, pace_ticks, {one, two, three}}};
}

Replay opening_of(const JourneyBoard& board, const Lexicon& lexicon) {
    Replay opening = Replay::begin(Mode::Journey, board.seed, /*tutorial=*/false, lexicon);
    opening.variant.terms = board.terms;
    return opening;
}

}  // namespace parlor::wordmonger
