#include "wordmonger/rules/hazards/bomb.hpp"

#include <algorithm>

#include "wordmonger/rules/possible_words.hpp"

namespace parlor::wordmonger {
namespace {

bool may_light_bomb(const State& state) {
    return !state.rush_ticks_left && state.this_level.ticks >= bomb_grace_ticks &&
           std::ssize(state.board.cells_with(Condition::Bomb)) < most_bombs;
}

bool is_answerable(const Board& board, Cell bomb, const Lexicon& lexicon) {
    return can_form_word_through(board, bomb, bomb_answer_scowl_size, lexicon);
}

void fizzle_if_unanswerable(Outcome& now, Cell cell, const Lexicon& lexicon) {
    Board& board = now.state.board;
    if (!is_answerable(board, cell, lexicon)) {
        board[cell] = Tile{board[cell]->id, board[cell]->letter};
        now.events.emplace_back(BombFizzled{{*board[cell], cell}});
    }
}

/// A bomb that falls due while none may be lit waits for its chance.
void run_bomb_timer(Outcome& now, const Lexicon& lexicon) {
    State& state = now.state;
    ++state.bomb_timer_ticks;
    if (state.bomb_timer_ticks >= bomb_timer_interval_ticks(state.level, state.tuning()) &&
        may_light_bomb(state)) {
        state.bomb_timer_ticks = 0;
        light_bomb(now, BombCause::Timer, lexicon);
    }
}

}  // namespace

void light_bomb(Outcome& now, BombCause cause, const Lexicon& lexicon) {
    Board& board = now.state.board;
    std::vector<Cell> cells = board.cells_with(Condition::Plain);
    now.state.rolls.shuffle(cells);
    const auto cell = std::ranges::find_if(cells, [&](Cell at) { return is_answerable(board, at, lexicon); });
    if (cell != cells.end()) {
        board[*cell]->condition = Condition::Bomb;
        now.events.emplace_back(BombLit{{*board[*cell], *cell}, cause});
    }
}

void burn_fuses(Outcome& now, const Lexicon& lexicon) {
    State& state = now.state;
    for (const Cell cell : state.board.cells_with(Condition::Bomb)) {
        Tile& bomb = *state.board[cell];
        if (++bomb.burnt_ticks >= fuse_ticks) {
            // The run may just have been resumed under a lexicon that lacks the bomb's word.
            fizzle_if_unanswerable(now, cell, lexicon);
        }
        if (bomb.burnt_ticks == bomb_warning_ticks) {
            now.events.emplace_back(BombWarning{{bomb, cell}});
        } else if (bomb.burnt_ticks >= fuse_ticks) {
            state.over = true;
            now.events.emplace_back(BombExploded{{bomb, cell}});
            now.events.emplace_back(RunOver{state.level, state.run});
            return;
        }
    }
}

int bomb_chance_percent(int level, const Tuning& tuning) {
    return std::min(tuning.bomb_base_percent + tuning.bomb_percent_per_level * level,
                    tuning.bomb_most_percent);
}

int bomb_timer_interval_ticks(int level, const Tuning& tuning) {
    int ticks = tuning.bomb_timer_first_ticks;
    for (int passed = tuning.bomb_timer_first_level; passed < level; ++passed) {
        ticks = ticks * (100 - tuning.bomb_timer_sooner_percent) / 100;
    }
    return std::max(ticks, tuning.bomb_timer_shortest_ticks);
}

void roll_for_bomb(Outcome& now, const WordScore& score, const Lexicon& lexicon) {
    State& state = now.state;
    if (score.quality_factor == 1 && may_light_bomb(state) &&
        state.rolls.chance(bomb_chance_percent(state.level, state.tuning()), 100)) {
        light_bomb(now, BombCause::CommonWord, lexicon);
    }
}

bool defuse_bombs(Outcome& now, std::span<const PlacedTile> played) {
    bool defused = false;
    for (const PlacedTile& placed : played) {
        if (placed.tile.condition == Condition::Bomb) {
            defused = true;
            now.state.count(&Figures::bombs_defused);
            now.events.emplace_back(BombDefused{placed});
        }
    }
    return defused;
}

void fizzle_unanswerable_bombs(Outcome& now, const Lexicon& lexicon) {
    for (const Cell cell : now.state.board.cells_with(Condition::Bomb)) {
        fizzle_if_unanswerable(now, cell, lexicon);
    }
}

void tick_bombs(Outcome& now, const Lexicon& lexicon) {
    burn_fuses(now, lexicon);
    if (!now.state.over && now.state.level >= now.state.tuning().bomb_timer_first_level) {
        run_bomb_timer(now, lexicon);
    }
}

}  // namespace parlor::wordmonger
