#include "wordmonger/screens/recap/recap_job.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "wordmonger/play/replays/recap.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"
#include "wordmonger/screens/game/capital.hpp"
#include "wordmonger/screens/game/countdowns.hpp"

namespace parlor::wordmonger {
namespace {

void add_recap_cell(RecapEntry& entry, const RecapWord& word, Cell cell) {
    const std::optional<Tile>& tile = word.board[cell];
    entry.letters += tile ? tile->letter : ' ';
    entry.multipliers += static_cast<char>('0' + word.board.multiplier(cell));
    if (!tile) {
        return;
    }
    if (std::ranges::any_of(word.offer.scored.tiles,
                            [&](const PlacedTile& placed) { return placed.tile.id == tile->id; })) {
        entry.word_cells.push_back(cell.index());
    }
    if (tile->condition != Condition::Plain) {
        entry.hazards.push_back({cell.index(), static_cast<Hazard>(tile->condition), fuse_seconds(*tile)});
    }
}

RecapEntry recap_entry(const RecapWord& word) {
    const Offer& offer = word.offer;
    RecapEntry entry{.word = offer.scored.word,
                     .points = offer.scored.score.points,
                     .level = word.level,
                     .column = offer.submit.from.column,
                     .row = offer.submit.from.row};
    if (const auto& slide = offer.slide) {
        entry.slide = {slide->from.column, slide->from.row, slide->to.column, slide->to.row};
    }
    for (const Cell cell : all_cells) {
        add_recap_cell(entry, word, cell);
    }
    return entry;
}

}  // namespace

RecapLists run_job(const RecapRequest& request, const JobContext& context) {
    const auto recap = recap_of(request.replay, request.level, context.stop);
    if (!recap) {
        throw std::runtime_error(recap.error().message);
    }
    RecapLists lists;
    std::ranges::transform(recap->played, std::back_inserter(lists.played), recap_entry);
    std::ranges::transform(recap->missed, std::back_inserter(lists.missed), recap_entry);
    return lists;
}

std::vector<RecapCell> cells_of(const RecapEntry& entry, WordLanguage language) {
    std::vector<RecapCell> cells(entry.letters.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index].multiplier = entry.multipliers[index] - '0';
        if (const char letter = entry.letters[index]; letter != ' ') {
            cells[index].letter = capital(letter);
            cells[index].value = letter_value(letter, language);
        }
    }
    for (const int index : entry.word_cells) {
        cells.at(static_cast<std::size_t>(index)).in_word = true;
    }
    for (const RecapHazard& hazard : entry.hazards) {
        RecapCell& cell = cells.at(static_cast<std::size_t>(hazard.cell));
        cell.hazard = hazard.hazard;
        cell.fuse_seconds = hazard.fuse_seconds;
    }
    return cells;
}

}  // namespace parlor::wordmonger
