#include "wordmonger/ui/readouts.hpp"

#include <algorithm>

#include "wordmonger/rules/tuning.hpp"

namespace parlor::wordmonger {
namespace {

constexpr double highest_quality = 5;
/// The speed that fills its meter.
constexpr double full_speed_letters_per_minute = 80;

}  // namespace

Tally Tally::of(int level, const Figures& figures) {
    return {
        .level = level,
        .points = figures.points,
        .words = figures.words,
        .seconds = figures.ticks / ticks_per_second,
        .best_word = QString::fromStdString(figures.best.word),
        .best_points = figures.best.points,
        .longest_word = QString::fromStdString(figures.longest.word),
    };
}

Readouts Readouts::of(const State& state) {
    int most_burnt = -1;
    for (const Cell cell : state.board.cells_with(Condition::Bomb)) {
        most_burnt = std::max(most_burnt, state.board[cell]->burnt_ticks);
    }
    const int bonus_span = state.bonus.word.empty() ? tuning::bonus_wait_ticks : tuning::bonus_life_ticks;
    const double word_power = state.powers.word_thousandths / 1000.0;
    const int speed_power = (state.powers.speed_thousandths + 500) / 1000;
    return {
        .tiles_left = state.tiles_left(),
        .cleared_share = 1 - static_cast<double>(state.tiles_left()) / level_tile_count(state.level),
        .rush_seconds = seconds_to_go(state.rush_ticks_left.value_or(0)),
        .bomb_seconds = most_burnt < 0 ? 0 : seconds_to_go(fuse_ticks - most_burnt),
        .bomb_warning = most_burnt >= bomb_warning_ticks,
        .bonus_word = QString::fromStdString(state.bonus.word),
        .bonus_seconds = std::max(0, seconds_to_go(bonus_span - state.bonus.ticks)),
        .word_power = word_power,
        .word_power_share = word_power / highest_quality,
        .speed_power = speed_power,
        .speed_power_share = speed_power / full_speed_letters_per_minute,
        .slides = state.slides_since_rocket,
        .rocket_armed = state.slides_since_rocket >= rocket_free_slides,
        .relaxed = !state.under_pressure(),
        .may_end_level = state.may_end_level(),
        .exploded = state.exploded(),
        .long_words = state.long_word_streak,
    };
}

Draft Draft::of(const CurrentWord& word, const GestureView& gesture) {
    const WordScore score = word.score.value_or(WordScore{});
    return {
        .letters = QString::fromStdString(word.letters),
        .points = score.points,
        .letter_points = score.multiplied,
        .quality = score.quality_factor,
        .extra_factor = (score.bonus ? bonus_word_factor : 1) * (score.hattrick ? hattrick_factor : 1),
        .cursor = point_of(gesture.cursor),
        .blocked = gesture.lifted && gesture.lifted->blocked,
    };
}

Hint Hint::of(const Offer& offer) {
    const SlideTile slide = offer.slide.value_or(SlideTile{});
    return {
        .word = QString::fromStdString(offer.scored.word),
        .first = point_of(offer.submit.from),
        .last = point_of(offer.submit.to),
        .slides = offer.slide.has_value(),
        .from = point_of(slide.from),
        .to = point_of(slide.to),
    };
}

}  // namespace parlor::wordmonger
