#include "wordmonger/ui/recap_lists.hpp"

#include <algorithm>
#include <utility>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/recap.hpp"

namespace parlor::wordmonger {
namespace {

QVariantMap recap_cell(const RecapWord& word, Cell cell) {
    const bool filled = word.board.has_tile(cell);
    const Tile tile = word.board[cell].value_or(Tile{});
    const bool in_word = std::ranges::any_of(
        word.offer.scored.tiles, [&](const PlacedTile& placed) { return placed.tile.id == tile.id; });
    return {{"letter", filled ? capital(tile.letter) : QString()},
            {"value", letter_value(tile.letter)},
            {"hazard", static_cast<int>(TileModel::hazard_of(tile.condition))},
            {"fuseSeconds", seconds_to_go(fuse_ticks - tile.burnt_ticks)},
            {"gem", word.board.multiplier(cell)},
            {"inWord", in_word}};
}

QVariantList recap_entries(const std::vector<RecapWord>& words) {
    QVariantList entries;
    for (const RecapWord& word : words) {
        QVariantList cells;
        for (const Cell cell : all_cells) {
            cells.append(recap_cell(word, cell));
        }
        const Offer& offer = word.offer;
        const SlideTile slide = offer.slide.value_or(SlideTile{});
        entries.append(QVariantMap{{"word", QString::fromStdString(offer.scored.word)},
                                   {"points", offer.scored.score.points},
                                   {"level", word.level},
                                   {"first", point_of(offer.submit.from)},
                                   {"last", point_of(offer.submit.to)},
                                   {"slides", offer.slide.has_value()},
                                   {"from", point_of(slide.from)},
                                   {"to", point_of(slide.to)},
                                   {"cells", cells}});
    }
    return entries;
}

}  // namespace

void RecapLists::compute(Replay* replay, int level) {
    if (!replay->ready()) {
        return;
    }
    errand_.start(
        [journal = replay->journal(), level](const std::stop_token& stop) {
            const Recap recap =
                recap_of(journal, level > 0 ? std::optional(level) : std::nullopt, english_lexicon(), stop);
            return std::pair(recap_entries(recap.played), recap_entries(recap.missed));
        },
        [this](const std::pair<QVariantList, QVariantList>& lists) {
            played_ = lists.first;
            missed_ = lists.second;
            ready_ = true;
            emit changed();
        });
}

}  // namespace parlor::wordmonger
