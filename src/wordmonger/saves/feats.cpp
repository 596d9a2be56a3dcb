#include "wordmonger/saves/feats.hpp"

namespace parlor::wordmonger {
namespace {

void note_word_feats(Marks& marks, const WordAccepted& played) {
    marks.raise(feat::word_points, {played.score.points, played.word});
    marks.raise(feat::word_length, {static_cast<int>(played.word.size()), played.word});
    marks.raise(feat::word_quality, {played.score.quality_tenths, played.word});
}

void add_totals(Marks& marks, const Figures& level) {
    marks.add(feat::words, level.words);
    marks.add(feat::hattricks, level.hattricks);
    marks.add(feat::bonus_words, level.bonus_words);
    marks.add(feat::bombs, level.bombs_defused);
    marks.add(feat::seconds, level.ticks / ticks_per_second);
}

}  // namespace

void note_feats(Marks& marks, const Events& events, const State& reached, const std::string& date) {
    bool level_counted = false;
    for (const Event& event : events) {
        if (const auto* played = std::get_if<WordAccepted>(&event)) {
            note_word_feats(marks, *played);
        } else if (const auto* ended = std::get_if<LevelEnded>(&event)) {
            add_totals(marks, ended->figures);
            marks.add(feat::cleared_boards, ended->reason == LevelEnd::Cleared ? 1 : 0);
            level_counted = true;
        } else if (std::holds_alternative<RunOver>(event)) {
            add_totals(marks, level_counted ? Figures{} : reached.this_level);
            const int rival = reached.variant.rival_points;
            marks.add(feat::challenges_won, rival > 0 && reached.run.points > rival ? 1 : 0);
            marks.raise(feat::score_on + date, {reached.mode == Mode::Classic ? reached.run.points : 0});
        }
    }
}

}  // namespace parlor::wordmonger
