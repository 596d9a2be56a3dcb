#include "wordmonger/play/players/ideas.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>

#include "wordmonger/rules/score.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::size_t ideas_kept = 3;

/// The unbroken run of tiles through `anchor`.
std::vector<Cell> run_through(const Board& board, Cell anchor, Cell direction) {
    Cell first = anchor;
    Cell last = anchor;
    while (board.has_tile(first - direction)) {
        first = first - direction;
    }
    while (board.has_tile(last + direction)) {
        last = last + direction;
    }
    return line_between(first, last);
}

LetterCounts letters_in_mind(const Board& board, const std::vector<Cell>& run, int spare_tiles,
                             Random& random) {
    std::vector<Cell> cells = board.cells_with(Condition::Plain);
    std::erase_if(cells, [&](Cell cell) { return std::ranges::find(run, cell) != run.end(); });
    random.shuffle(cells);
    cells.resize(std::min<std::size_t>(cells.size(), spare_tiles));
    cells.insert(cells.end(), run.begin(), run.end());
    LetterCounts letters{};
    for (const Cell cell : cells) {
        ++letters[board[cell]->letter - 'a'];
    }
    return letters;
}

/// Keeps the few best placements of words along one run of tiles.
class Shortlist {
public:
    Shortlist(const State& state, Cell anchor, const std::vector<Cell>& run)
        : state_(&state),
          anchor_(anchor),
          run_(&run),
          defusing_(state.board.has_tile(anchor, Condition::Bomb)) {}

    void consider(std::string_view word, WordInfo info) {
        const std::vector<Cell>& run = *run_;
        const Cell direction = run[1] - run[0];
        Goal goal{std::string(word), {}, {}};
        for (std::size_t start = 0; start + word.size() <= run.size(); ++start) {
            goal.from = run[start];
            goal.direction = direction;
            weigh(goal, info);
            goal.from = run[start + word.size() - 1];
            goal.direction = direction * -1;
            weigh(goal, info);
        }
    }

    std::vector<Goal> goals() const {
        std::vector<Goal> goals;
        std::ranges::transform(best_, std::back_inserter(goals), &Idea::goal);
        return goals;
    }

private:
    struct Idea {
        int promise = 0;
        Goal goal;
    };

    /// How many letters must be fetched; nothing if the goal misses the anchor or needs a fixed tile moved.
    std::optional<int> letters_to_fetch(const Goal& goal) const {
        int missing = 0;
        bool anchored = false;
        for (int place = 0; place < std::ssize(goal.word); ++place) {
            const Cell cell = goal.cell(place);
            const Tile& tile = *state_->board[cell];
            anchored = anchored || cell == anchor_;
            if (tile.letter != goal.word[place]) {
                if (tile.condition != Condition::Plain) {
                    return std::nullopt;
                }
                ++missing;
            }
        }
        return anchored ? std::optional(missing) : std::nullopt;
    }

    void weigh(const Goal& goal, WordInfo info) {
        const auto missing = letters_to_fetch(goal);
        if (!missing) {
            return;
        }
        // Against a fuse only speed counts.
        const int promise =
            defusing_ ? -*missing : 100 * goal_points(*state_, goal, info) / (1 + 2 * *missing);
        if (best_.size() < ideas_kept || promise > best_.back().promise) {
            best_.insert(std::ranges::upper_bound(best_, promise, std::ranges::greater{}, &Idea::promise),
                         {promise, goal});
            best_.resize(std::min(best_.size(), ideas_kept));
        }
    }

    const State* state_;
    Cell anchor_;
    const std::vector<Cell>* run_;
    bool defusing_;
    std::vector<Idea> best_;
};

}  // namespace

int goal_points(const State& state, const Goal& goal, WordInfo info) {
    int multiplied = 0;
    for (int place = 0; place < std::ssize(goal.word); ++place) {
        multiplied +=
            letter_value(goal.word[place], state.language) * state.board.multiplier(goal.cell(place));
    }
    return multiplied * quality_factor(info) * (goal.word == state.bonus.word ? bonus_word_factor : 1);
}

std::vector<Goal> imagine_words(const State& state, Cell anchor, const Imagination& imagination,
                                Random& random, const Lexicon& lexicon) {
    const Board& board = state.board;
    const std::vector<Cell> run = run_through(board, anchor, random.pick(directions));
    if (std::ssize(run) < shortest_word) {
        return {};
    }
    Shortlist shortlist(state, anchor, run);
    const auto think_of = [&](std::string_view word, WordInfo info) {
        if (imagination.knows(info) && std::ssize(word) <= imagination.longest_word) {
            shortlist.consider(word, info);
        }
        return true;
    };
    lexicon.for_each_spellable_with(letters_in_mind(board, run, imagination.spare_tiles, random),
                                    board[anchor]->letter, think_of);
    if (const auto bonus = lexicon.find(state.bonus.word)) {
        think_of(state.bonus.word, *bonus);
    }
    return shortlist.goals();
}

}  // namespace parlor::wordmonger
