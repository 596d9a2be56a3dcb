#include "wordmonger/play/journey/tactics.hpp"

#include <algorithm>

#include "wordmonger/play/players/simulated_player.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {
namespace {

/// With this many tiles or fewer, a player thinks about those that will be left.
constexpr int foreseen_tiles = 9;
/// In points: what a step towards the goal is worth beside a word's own.
constexpr int step_worth = 100;

bool is_under_egg(const Board& board, Cell cell) {
    return std::ranges::any_of(board.eggs(),
                               [&](Cell egg) { return egg.column == cell.column && egg.row < cell.row; });
}

/// The tiles whose removal the goal asks for.
std::vector<Cell> wanted_cells(const State& state) {
    const Board& board = state.board;
    const Aim aim = plan_of(state).aim;
    if (aim == Aim::Locks || aim == Aim::Archer) {
        return board.cells_with(Condition::Locked);
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(all_cells, std::back_inserter(cells), [&](Cell cell) {
        return board.has_tile(cell) && (aim == Aim::Clear || is_under_egg(board, cell));
    });
    return cells;
}

std::vector<Goal> themed_placements(const State& state, int placements_tried, Random& random) {
    std::vector<Goal> goals;
    for (const std::string_view word : themed_words(state)) {
        for (int tried = 0; tried < placements_tried && wanted_word_bit(state, word) != 0; ++tried) {
            const Goal goal{std::string(word), random.pick(all_cells), random.pick(directions)};
            if (state.board.has_tile(goal.from) && state.board.has_tile(goal.submit().to)) {
                goals.push_back(goal);
            }
        }
    }
    return goals;
}

LetterCounts without(LetterCounts letters, std::string_view word) {
    for (const char letter : word) {
        --letters[letter - 'a'];
    }
    return letters;
}

/// Whether short everyday words can use up all but the last of `count` letters. A person finds that out with
/// undo.
bool can_be_cleared(const LetterCounts& letters, int count, const Lexicon& lexicon) {
    constexpr int longest_foreseen = 5;
    bool cleared = count <= clear_at_tiles;
    if (!cleared) {
        lexicon.for_each_spellable(letters, [&](std::string_view word, WordInfo info) {
            if (info.scowl_size <= everyday_scowl_size && std::ssize(word) <= longest_foreseen) {
                cleared =
                    can_be_cleared(without(letters, word), count - static_cast<int>(word.size()), lexicon);
            }
            return !cleared;
        });
    }
    return cleared;
}

/// Hard letters should go first, and what is left should still have vowels, and still spell.
int worth_for_clearing(const State& state, const std::string& word, const Lexicon& lexicon) {
    const int left = state.tiles_left() - static_cast<int>(word.size());
    if (left <= clear_at_tiles) {
        return 10 * step_worth;
    }
    const LetterCounts letters = without(state.board.letters(), word);
    int worth = step_worth;
    for (const char letter : word) {
        worth += 10 * letter_value(letter, state.language);
    }
    if (left <= foreseen_tiles && !can_be_cleared(letters, left, lexicon)) {
        return 0;
    }
    int vowels = 0;
    for (const char vowel : std::string_view("aeiou")) {
        vowels += letters[vowel - 'a'];
    }
    // Two letters in five are vowels in a good rack.
    const int on_board = state.board.tile_count() - static_cast<int>(word.size());
    return std::max(1, worth - 8 * std::abs(5 * vowels - 2 * on_board));
}

}  // namespace

std::vector<Goal> ideas_for_goal(const State& state, const Imagination& imagination, Random& random,
                                 const Lexicon& lexicon) {
    if (plan_of(state).aim == Aim::Theme) {
        return themed_placements(state, imagination.placements, random);
    }
    const std::vector<Cell> cells = wanted_cells(state);
    return cells.empty() ? std::vector<Goal>()
                         : imagine_words(state, random.pick(cells), imagination, random, lexicon);
}

int worth_for_goal(const State& state, const Goal& goal, int points, const Lexicon& lexicon) {
    const Aim aim = plan_of(state).aim;
    if (aim == Aim::Theme) {
        return wanted_word_bit(state, goal.word) != 0 ? step_worth + points : 0;
    }
    if (aim == Aim::Clear) {
        return worth_for_clearing(state, goal.word, lexicon);
    }
    const std::vector<Cell> wanted = wanted_cells(state);
    const auto steps = std::ranges::count_if(line_between(goal.from, goal.submit().to),
                                             [&](Cell cell) { return std::ranges::count(wanted, cell) > 0; });
    return steps == 0 && (aim == Aim::Locks || aim == Aim::Eggs)
               ? 0
               : points + step_worth * static_cast<int>(steps);
}

std::optional<SlideTile> gathering_slide(const Board& board) {
    if (board.tile_count() > foreseen_tiles) {
        return std::nullopt;
    }
    constexpr int bottom = board_size - 1;
    for (const Cell from : all_cells) {
        if (!board.has_tile(from)) {
            continue;
        }
        for (int column = 0; column < board_size; ++column) {
            const Cell gap{column, bottom};
            const bool has_left = board.has_tile({column - 1, bottom});
            const bool has_right = board.has_tile({column + 1, bottom});
            // A tile from above goes beside the others, and one on the bottom row closes up to the right.
            const bool helps = from.row < bottom ? has_left || has_right : from.column < column && has_right;
            if (helps && !board.has_tile(gap) && board.takes_tiles(gap)) {
                return SlideTile{from, {column, from.row}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace parlor::wordmonger
