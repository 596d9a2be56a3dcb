#include "wordmonger/rules/score.hpp"

#include <algorithm>

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {

Result<ScoredWord, WordRefusal> score_word(const State& state, Cell from, Cell to, const Lexicon& lexicon,
                                           bool own) {
    const Board& board = state.board;
    const std::vector<Cell> cells = line_between(from, to);
    if (cells.empty()) {
        return refuse(WordRefusal::NotInLine);
    }
    if (!std::ranges::all_of(cells, [&](Cell cell) { return board.has_tile(cell); })) {
        return refuse(WordRefusal::Gap);
    }
    if (std::ssize(cells) < shortest_word) {
        return refuse(WordRefusal::TooShort);
    }
    ScoredWord scored;
    scored.word = board.spell(cells);
    const auto info = own && state.is_relaxed() ? WordInfo{} : lexicon.find(scored.word);
    if (!info) {
        return refuse(WordRefusal::NotAWord);
    }

    WordScore& score = scored.score;
    for (const Cell cell : cells) {
        const int value = letter_value(board[cell]->letter, state.language);
        score.raw += value;
        score.multiplied += value * board.multiplier(cell);
        scored.tiles.push_back({*board[cell], cell});
    }
    score.quality_tenths = info->quality_tenths;
    score.quality_factor = quality_factor(*info);
    score.bonus = scored.word == state.bonus.word;
    score.hattrick = std::ssize(cells) >= hattrick_letters && state.long_word_streak + 1 >= hattrick_words;
    score.points = score.multiplied * score.quality_factor * (score.bonus ? bonus_word_factor : 1) *
                   (score.hattrick ? hattrick_factor : 1);
    if (state.on_journey()) {
        score.length_bonus = length_bonus(static_cast<int>(cells.size()));
        score.points += score.length_bonus;
        score.themed = wanted_word_bit(state, scored.word) != 0;
    }
    return scored;
}

}  // namespace parlor::wordmonger
