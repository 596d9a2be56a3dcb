#include "wordmonger/rules/journey/deal.hpp"

#include <algorithm>
#include <span>

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/tiles/gravity.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {
namespace {

/// A letter that is worth more is hard to use in an everyday word, and is not dealt.
constexpr int dearest_journey_letter = 5;
/// Where every tile must be used, the letters are easier still.
constexpr int dearest_letter_to_clear = 3;

int reserve_of(const BoardPlan& plan) {
    // Words that need no slide could otherwise be played for ever.
    constexpr int tiles_per_slide = 3;
    constexpr int ample = 200;
    if (plan.aim == Aim::Score) {
        return tiles_per_slide * plan.count;
    }
    return plan.aim == Aim::Clear ? plan.count : ample;
}

std::vector<Cell> cells_for_tiles(const Board& board) {
    std::vector<Cell> cells;
    std::ranges::copy_if(all_cells, std::back_inserter(cells),
                         [&](Cell cell) { return board.takes_tiles(cell); });
    return cells;
}

bool is_on_pattern(GemLayout layout, Cell cell) {
    constexpr int last = board_size - 1;
    switch (layout) {
        case GemLayout::Row:
            return cell.row == last - 2;
        case GemLayout::Edges:
            return cell.column == 0 || cell.column == last;
        case GemLayout::Diagonal:
            return cell.column == cell.row || cell.column == last - cell.row;
        case GemLayout::Scattered:
        case GemLayout::Few:
            break;
    }
    return true;
}

void lay_gems(Board& board, GemLayout layout, Random& random) {
    constexpr std::array multipliers{2, 3, 2, 4, 2, 3, 2, 2, 3, 2};
    std::vector<Cell> cells = cells_for_tiles(board);
    const std::size_t gems = std::min(layout == GemLayout::Few ? 4 : multipliers.size(), cells.size() / 4);
    std::erase_if(cells, [&](Cell cell) { return !is_on_pattern(layout, cell); });
    random.shuffle(cells);
    for (std::size_t gem = 0; gem < std::min(gems, cells.size()); ++gem) {
        board.set_multiplier(cells[gem], multipliers.at(gem));
    }
}

/// Each takes the place of the top tile of a column of its own.
void lay_eggs(Board& board, int count, Random& random) {
    std::array<int, board_size> columns{0, 1, 2, 3, 4, 5, 6};
    random.shuffle(columns);
    for (int egg = 0; egg < count; ++egg) {
        Cell top{columns.at(static_cast<std::size_t>(egg)), 0};
        while (board.is_closed(top)) {
            ++top.row;
        }
        board[top].reset();
        board.put_egg(top);
    }
}

/// The first `on_board` hold the letters of the themed words.
std::string journey_letters(const State& state, int on_board, Random& random) {
    const BoardPlan& plan = plan_of(state);
    const bool clearing = plan.aim == Aim::Clear;
    std::string set(tile_set(state.language).letters);
    std::erase_if(set, [&](char letter) {
        return letter_value(letter, state.language) >
               (clearing ? dearest_letter_to_clear : dearest_journey_letter);
    });
    std::string letters;
    for (const std::string_view word : themed_words(state)) {
        letters += word;
    }
    const int total = on_board + reserve_of(plan);
    while (std::ssize(letters) < total) {
        random.shuffle(set);
        letters += set;
    }
    letters.resize(static_cast<std::size_t>(total));
    std::span first(letters.data(), static_cast<std::size_t>(on_board));
    random.shuffle(first);
    return letters;
}

/// They touch only if there is no other room, so that locks wall nothing in.
void afflict(Board& board, Condition condition, int count, Random& random) {
    std::vector<Cell> cells = board.cells_with(Condition::Plain);
    random.shuffle(cells);
    for (const bool may_touch : {false, true}) {
        for (const Cell cell : cells) {
            const auto touches = [&](Cell direction) { return board.has_tile(cell + direction, condition); };
            if (count > 0 && board.has_tile(cell, Condition::Plain) &&
                (may_touch || std::ranges::none_of(directions, touches))) {
                board[cell]->condition = condition;
                --count;
            }
        }
    }
}

}  // namespace

void give_shape(Board& board, Shape shape) {
    for (const Cell cell : all_cells) {
        if (cells_of(shape)[static_cast<std::size_t>(cell.index())] != '#') {
            board.close(cell);
        }
    }
}

void deal_board(Outcome& now) {
    State& state = now.state;
    Board& board = state.board;
    const BoardPlan& plan = plan_of(state);
    Random random = Random::stream(state.seed, 1);
    give_shape(board, plan.shape);
    lay_gems(board, plan.gems, random);
    state.reserve = journey_letters(state, static_cast<int>(cells_for_tiles(board).size()), random);
    now.events.emplace_back(LevelStarted{state.level});
    settle(now);
    lay_eggs(board, plan.aim == Aim::Eggs ? plan.count : 0, random);
    afflict(board, Condition::Locked, plan.aim == Aim::Locks ? plan.count : plan.locks, random);
    afflict(board, Condition::Cracked, plan.cracks, random);
}

}  // namespace parlor::wordmonger
