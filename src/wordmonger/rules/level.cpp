#include "wordmonger/rules/level.hpp"

#include <utility>

#include "wordmonger/rules/bonus.hpp"
#include "wordmonger/rules/deal.hpp"
#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/rules/hazards/lock.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/possible_words.hpp"
#include "wordmonger/rules/tiles/gravity.hpp"

namespace parlor::wordmonger {
namespace {

void start_rush(Outcome& now, int possible_words) {
    now.state.rush_ticks_left = rush_ticks;
    now.events.emplace_back(RushStarted{possible_words});
    end_bonus(now, BonusEnd::Rush);
    open_locks(now);
}

void count_rush_down(Outcome& now) {
    const int left = --*now.state.rush_ticks_left;
    if (left > 0 && left % ticks_per_second == 0) {
        now.events.emplace_back(RushSecond{left / ticks_per_second});
    }
}

std::optional<LevelEnd> review_board(Outcome& now, const Lexicon& lexicon) {
    const State& state = now.state;
    if (state.tiles_left() == 0) {
        return LevelEnd::Cleared;
    }
    if (state.under_pressure() && state.tiles_left() <= endgame_tiles && !state.rush_ticks_left) {
        const int words = count_possible_words(state.board, lexicon, rush_words);
        if (words > 0 && words < rush_words) {
            start_rush(now, words);
        }
    }
    // Asked after Rush has had its chance to open the locks.
    if (!can_form_word(state.board, lexicon)) {
        return LevelEnd::NoWords;
    }
    return std::nullopt;
}

}  // namespace

void start_level(Outcome& now, int level) {
    State& state = now.state;
    Deal deal = deal_level(state.seed, level, state.tuning(), state.language);
    state.level = level;
    state.board = deal.board;
    state.reserve = std::move(deal.letters);
    state.this_level = {};
    state.rush_ticks_left.reset();
    state.refusal_streak = 0;
    state.slides_since_rocket = 0;
    now.events.emplace_back(LevelStarted{level});
    settle(now);
}

std::optional<LevelEnd> tick_level(Outcome& now, bool review, const Lexicon& lexicon) {
    if (now.state.rush_ticks_left) {
        count_rush_down(now);
    }
    if (review && now.state.this_level.ticks >= level_gate_ticks) {
        if (const auto end = review_board(now, lexicon)) {
            return end;
        }
    }
    if (now.state.rush_ticks_left == 0) {
        return LevelEnd::RushOver;
    }
    return std::nullopt;
}

bool may_end_level(const State& state) {
    if (state.over) {
        return false;
    }
    if (state.on_journey()) {
        return goal_is_met(state);
    }
    return state.is_relaxed() ? state.tiles_left() <= endgame_tiles
                              : state.tuning().may_end_rush && state.rush_ticks_left &&
                                    state.board.cells_with(Condition::Bomb).empty();
}

void end_run(Outcome& now) {
    now.state.rush_ticks_left.reset();
    now.state.over = true;
    now.events.emplace_back(RunOver{now.state.level, now.state.run});
}

void next_level(Outcome& now, LevelEnd reason) {
    State& state = now.state;
    end_bonus(now, BonusEnd::LevelEnded);
    dismiss_bird(now);
    const int award = reason == LevelEnd::Cleared ? cleared_board_points : 0;
    state.count(&Figures::points, award);

    LevelEnded ended{state.level, reason, award, state.this_level, {}};
    for (const Cell cell : all_cells) {
        if (const auto& tile = state.board[cell]) {
            ended.leftovers.push_back({*tile, cell});
        }
    }
    now.events.emplace_back(std::move(ended));
    if (const auto last = last_level(state.played_as()); !last || state.level < *last) {
        start_level(now, state.level + 1);
        return;
    }
    state.board = {};
    state.reserve.clear();
    end_run(now);
}

}  // namespace parlor::wordmonger
