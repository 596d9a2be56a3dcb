#include "wordmonger/rules/step.hpp"

#include <utility>

#include "wordmonger/rules/bonus.hpp"
#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/rules/hazards/bomb.hpp"
#include "wordmonger/rules/hazards/crack.hpp"
#include "wordmonger/rules/hazards/rocket.hpp"
#include "wordmonger/rules/journey/deal.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/journey/step.hpp"
#include "wordmonger/rules/level.hpp"
#include "wordmonger/rules/tiles/gravity.hpp"
#include "wordmonger/rules/word.hpp"

namespace parlor::wordmonger {
namespace {

void play_slide(Outcome& now, SlideTile slide) {
    Board& board = now.state.board;
    auto moves = plan_slide(board, slide.from, slide.to);
    if (moves && slides_left(now.state) == 0) {
        moves = refuse(SlideRefusal::NoneLeft);
    }
    if (!moves) {
        std::vector<Cell> locks = line_between(slide.from, slide.to);
        std::erase_if(locks, [&](Cell cell) { return !board.has_tile(cell, Condition::Locked); });
        now.events.emplace_back(SlideRefused{moves.error(), slide.from, slide.to, std::move(locks)});
        return;
    }
    move_tiles(board, *moves);
    now.state.count(&Figures::slides);
    now.events.emplace_back(Slid{*moves});
    scare_bird_by_slide(now, line_between(slide.from, slide.to));
    break_slid_tiles(now, *moves);
    settle(now);
    if (now.state.under_pressure()) {
        roll_for_rocket(now);
    }
}

void end_level_early(Outcome& now) {
    if (now.state.on_journey()) {
        win_board(now);
    } else {
        next_level(now, now.state.tiles_left() == 0 ? LevelEnd::Cleared : LevelEnd::Chosen);
    }
}

void play_command(Outcome& now, const Command& command, const Lexicon& lexicon) {
    if (now.state.over) {
        return;
    }
    if (const auto* word = std::get_if<SubmitWord>(&command)) {
        play_word(now, *word, lexicon);
    } else if (const auto* slide = std::get_if<SlideTile>(&command)) {
        play_slide(now, *slide);
    } else if (std::holds_alternative<EndRun>(command)) {
        end_run(now);
    } else if (std::holds_alternative<EndLevel>(command) && may_end_level(now.state)) {
        end_level_early(now);
    }
    if (now.state.on_journey()) {
        judge_board(now);
    }
}

void pass_tick(Outcome& now, const Lexicon& lexicon) {
    State& state = now.state;
    state.count(&Figures::ticks);
    if (state.run.ticks % ticks_per_second == 0) {
        state.powers.pass_second(state.tuning());
    }

    if (state.on_journey()) {
        tick_board(now, lexicon);
        return;
    }
    // An egg can take a tile away, so the bird moves before the board is judged.
    if (state.under_pressure()) {
        tick_bird(now);
    }

    // Searching the lexicon is the only costly work, so it waits for a change. It also runs each second,
    // which meets the level's gate and corrects a run that was saved under another lexicon.
    static_assert(level_gate_ticks % ticks_per_second == 0);
    const bool review =
        std::exchange(state.board_changed, false) || state.this_level.ticks % ticks_per_second == 0;

    // The level's end comes before the fuses, so that a tie goes to the player.
    if (const auto end = tick_level(now, review, lexicon)) {
        next_level(now, *end);
        return;
    }
    if (review) {
        fizzle_unanswerable_bombs(now, lexicon);
    }
    tick_bonus(now, lexicon);
    if (state.under_pressure()) {
        tick_bombs(now, lexicon);
    }
}

}  // namespace

Outcome start_run(std::uint64_t seed, Mode mode, const Rules& rules, WordLanguage language,
                  const Variant& variant) {
    Outcome now;
    now.state.rules = &rules;
    now.state.mode = mode;
    now.state.variant = variant;
    now.state.language = language;
    now.state.seed = seed;
    // The levels, from 1, have the seed's other streams.
    now.state.rolls = Random::stream(seed, 0);
    if (variant.terms) {
        deal_board(now);
        return now;
    }
    const Tuning& tuning = rules.tuning;
    now.state.bonus.ticks = tuning.bonus_wait_ticks - tuning.first_bonus_wait_ticks;
    if (variant.brisk) {
        // The first bomb is due at once, and so comes as soon as a level allows one.
        now.state.bomb_timer_ticks = bomb_timer_interval_ticks(tuning.brisk_level, tuning);
    }
    start_level(now, variant.brisk ? tuning.brisk_level : 1);
    return now;
}

Outcome step(State state, std::span<const Command> commands, const Lexicon& lexicon) {
    Outcome now{std::move(state), {}};
    for (const Command& command : commands) {
        play_command(now, command, lexicon);
    }
    if (!now.state.over) {
        pass_tick(now, lexicon);
    }
    return now;
}

Outcome obey(State state, const Command& command, const Lexicon& lexicon) {
    Outcome now{std::move(state), {}};
    play_command(now, command, lexicon);
    return now;
}

}  // namespace parlor::wordmonger
