#include "wordmonger/rules/word.hpp"

#include <utility>

#include "wordmonger/rules/bonus.hpp"
#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/rules/hazards/bomb.hpp"
#include "wordmonger/rules/hazards/lock.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/tiles/gravity.hpp"

namespace parlor::wordmonger {
namespace {

void refuse_word(Outcome& now, SubmitWord word, WordRefusal reason) {
    WordRefused refused{reason, line_between(word.from, word.to), {}};
    for (const Cell cell : refused.cells) {
        if (const auto& tile = now.state.board[cell]) {
            refused.word += tile->letter;
        }
    }
    now.events.emplace_back(std::move(refused));
    if (now.state.under_pressure()) {
        count_refusal(now);
    }
}

void credit_word(Outcome& now, const ScoredWord& scored) {
    State& state = now.state;
    const int length = static_cast<int>(scored.word.size());
    const PlayedWord played{scored.word, scored.score.points};
    state.run.add_word(played);
    state.this_level.add_word(played);
    state.refusal_streak = 0;
    if (scored.score.themed) {
        state.themed_words_played |= wanted_word_bit(state, scored.word);
    }
    state.powers.add_word(length, scored.score.quality_tenths, state.tuning());

    const bool builds_streak = length >= hattrick_letters && !scored.score.hattrick;
    state.long_word_streak = builds_streak ? state.long_word_streak + 1 : 0;
    if (scored.score.hattrick) {
        state.count(&Figures::hattricks);
        now.events.emplace_back(Hattrick{});
    }
    if (scored.score.bonus) {
        state.count(&Figures::bonus_words);
        end_bonus(now, BonusEnd::Played);
    }
}

}  // namespace

void play_word(Outcome& now, SubmitWord word, const Lexicon& lexicon) {
    const auto scored = score_word(now.state, word.from, word.to, lexicon, word.own);
    if (!scored) {
        refuse_word(now, word, scored.error());
        return;
    }
    now.events.emplace_back(WordAccepted{*scored});
    credit_word(now, *scored);
    scare_bird_by_word(now, scored->tiles);
    const bool defused = defuse_bombs(now, scored->tiles);
    for (const PlacedTile& played : scored->tiles) {
        now.state.board[played.cell].reset();
    }
    settle(now);

    // A word that defuses brings no hazard of its own. The lock comes first, so that the bomb is
    // chosen among the tiles that a word can still reach.
    if (!defused && now.state.under_pressure()) {
        roll_for_lock(now, *scored);
        roll_for_bomb(now, scored->score, lexicon);
    }
}

}  // namespace parlor::wordmonger
