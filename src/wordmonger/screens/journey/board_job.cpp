#include "wordmonger/screens/journey/board_job.hpp"

#include <stdexcept>

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/journey/maker.hpp"

namespace parlor::wordmonger {

JourneyBoard MadeBoard::numbered(int board) const {
    return {static_cast<std::uint64_t>(seed),
            {board, slides, pace_ticks, {star_points.at(0), star_points.at(1), star_points.at(2)}}};
}

MadeBoard run_job(const BoardRequest& request, const JobContext& context) {
    const Lexicon& lexicon = latest_edition(language_with_code(request.language).value()).lexicon();
    const auto proved = make_board(request.board, lexicon, context.stop);
    if (!proved) {
        throw std::runtime_error(proved.error().message);
    }
    const auto& [seed, terms] = proved->board;
    return {static_cast<int>(seed),
            terms.slides,
            terms.pace_ticks,
            {terms.star_points.begin(), terms.star_points.end()}};
}

}  // namespace parlor::wordmonger
