#include "wordmonger/screens/game/readouts.hpp"

#include <algorithm>
#include <utility>

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {
namespace {

// The readings that fill the two meters.
constexpr double full_word_power_thousandths = 5000;
constexpr double full_speed_letters_per_minute = 80;

// The messages below spell these numbers out.
static_assert(bonus_word_factor == 4 && hattrick_words == 3);

bool is_rocket_armed(const State& state) {
    return state.slides_since_rocket >= rocket_free_slides;
}

std::string urgency(const State& state, const std::optional<Tile>& bomb, const text::Translator& text) {
    if (bomb && is_about_to_explode(*bomb)) {
        return text.tr("watch out! {0} s", fuse_seconds(*bomb));
    }
    if (rush_seconds(state) > 0) {
        return text.tr("rush · {0} s", rush_seconds(state));
    }
    if (bomb) {
        return text.tr("bomb · {0} s", fuse_seconds(*bomb));
    }
    if (is_rocket_armed(state)) {
        return text.trn("{0} slide · rocket armed", "{0} slides · rocket armed", state.slides_since_rocket);
    }
    return {};
}

}  // namespace

ScoreHeader score_header(const TimedRun& run, const text::Translator& text) {
    const State& state = run.state();
    const std::optional<Tile> bomb = most_burnt_bomb(state.board);
    const std::string score = text.number(state.run.points);
    const std::string clock = is_timed(state) ? clock_of(state.run.ticks) : "";
    // A run's last level takes its leftover tiles with it.
    const bool completed = state.over && run.last_level().level == state.level;
    const int tiles_left =
        completed ? static_cast<int>(run.last_level().leftovers.size()) : state.tiles_left();
    ScoreHeader header{
        .level = text.tr("level {0}", state.level),
        .points = state.run.points,
        .score = score,
        .spoken_score = text.tr("score {0}", score),
        .clock = clock,
        .spoken_clock = clock.empty() ? "" : text.tr("time {0}", clock),
        .cleared_share = 1 - static_cast<double>(tiles_left) / level_tile_count(state.level),
        .tiles_left = text.trn("{0} tile left", "{0} tiles left", tiles_left),
        .urgency = run.phase() == TimedRun::Phase::Over ? "" : urgency(state, bomb, text),
        .critical = bomb && is_about_to_explode(*bomb),
        .rocket_armed = is_rocket_armed(state),
    };
    if (state.on_journey()) {
        const auto [done, needed] = goal_progress(state);
        header.level = board_title(state.variant.terms->board, text);
        header.cleared_share = std::min(1.0, static_cast<double>(done) / std::max(1, needed));
        header.tiles_left = allowance_text(state, text);
    }
    return header;
}

BonusCard bonus_card(const State& state, const text::Translator& text) {
    const WordText words(text, state.language);
    BonusCard card{.key = "bonusCard",
                   .spoken = text.tr("bonus word"),
                   .caption = text.tr("bonus word ×4"),
                   .short_caption = text.tr("bonus ×4"),
                   .word = words.spelling(state.bonus.word),
                   .meaning = words.definition(state.bonus.word)};
    if (rush_seconds(state) > 0) {
        card.caption = card.short_caption = text.tr("clear every tile");
        card.timing = text.tr("+{0}", cleared_board_points);
    } else if (card.word.empty()) {
        card.timing = text.tr("next in {0} s", bonus_seconds(state));
    } else if (state.under_pressure()) {
        card.timing = text.tr("{0} s", bonus_seconds(state));
        card.caption = card.short_caption + " · " + card.timing;
    }
    return card;
}

PowerMeters power_meters(const State& state, const text::Translator& text) {
    const int speed = (state.powers.speed_thousandths + 500) / 1000;
    const PlayedWord& best = state.run.best;
    return {
        .word_power = {text.tr("word power"), power_text(text, state.powers.word_thousandths),
                       state.powers.word_thousandths / full_word_power_thousandths},
        .speed_power = {text.tr("speed power"), text.number(speed), speed / full_speed_letters_per_minute},
        .hattrick = text.tr("hattrick"),
        .spoken_hattrick = text.tr("hattrick, {0} of 3", state.long_word_streak),
        .long_words = state.long_word_streak,
        .long_words_needed = hattrick_words,
        .best_word =
            best.word.empty()
                ? ""
                : text.tr("best {0} {1}", WordText(text, state.language).spelling(best.word), best.points),
    };
}

}  // namespace parlor::wordmonger
