#include "wordmonger/play/tutorial.hpp"

#include <algorithm>
#include <array>

#include "wordmonger/rules/deal.hpp"

namespace parlor::wordmonger {
namespace {

using Topic = Lesson::Topic;

struct RiggedTile {
    Cell cell;
    char letter;
};

//   . f u o n . .     A swap makes FUN, and playing it lights the B.
//   . o o m . b .     Sliding the B to the front makes BOOM.
constexpr Cell bomb_cell{5, 1};

using RiggedTiles = std::array<RiggedTile, 8>;

RiggedTiles rigged_tiles(const TutorialWords& words) {
    return {{
        {{1, 0}, words.first[0]},
        {{2, 0}, words.first[1]},
        {{3, 0}, words.in_the_way},
        {{4, 0}, words.first[2]},
        {{1, 1}, words.second[1]},
        {{2, 1}, words.second[2]},
        {{3, 1}, words.second[3]},
        {bomb_cell, words.second[0]},
    }};
}

/// The long slide stands here once for each cell that it can be continued from.
constexpr std::array<Lesson, 8> script{{
    {Topic::Swap, {4, 0}, {3, 0}},
    {Topic::Word, {1, 0}, {3, 0}},
    {Topic::Slide, bomb_cell, {1, 1}},
    {Topic::Slide, {4, 1}, {1, 1}},
    {Topic::Slide, {3, 1}, {1, 1}},
    {Topic::Slide, {2, 1}, {1, 1}},
    {Topic::Defuse, {1, 1}, {4, 1}},
    {Topic::Farewell, {}, {}},
}};

bool wants_word(const Lesson& lesson) {
    return lesson.topic == Topic::Word || lesson.topic == Topic::Defuse;
}

/// The least command that takes the script one line further.
Command next_step(const Lesson& lesson) {
    if (wants_word(lesson)) {
        return SubmitWord{lesson.from, lesson.to};
    }
    return SlideTile{lesson.from, lesson.cells()[1]};
}

/// Takes the letter from elsewhere on the board or the reserve where it can, so the level keeps its mix.
void rig(State& state, const RiggedTile& rigged, const RiggedTiles& all) {
    char& letter = state.board[rigged.cell]->letter;
    const auto spare = std::ranges::find_if(all_cells, [&](Cell cell) {
        return state.board[cell]->letter == rigged.letter &&
               std::ranges::count(all, cell, &RiggedTile::cell) == 0;
    });
    if (spare != all_cells.end()) {
        state.board[*spare]->letter = letter;
    } else if (const auto place = state.reserve.find(rigged.letter); place != std::string::npos) {
        state.reserve[place] = letter;
    }
    letter = rigged.letter;
}

/// Makes up the tiles that the lessons have used, from a spare deal with a seed of its own.
void refill(State& state) {
    const std::string spare = deal_level(~state.seed, 1, state.tuning(), state.language).letters;
    const int used = level_tile_count(state.level) - state.tiles_left();
    state.reserve +=
        spare.substr(static_cast<std::size_t>(state.run.letters), static_cast<std::size_t>(used));
}

void make_plain(Board& board, Condition condition) {
    for (const Cell cell : board.cells_with(condition)) {
        board[cell]->condition = Condition::Plain;
    }
}

}  // namespace

std::vector<Cell> Lesson::cells() const {
    return topic == Topic::Farewell ? std::vector<Cell>{} : line_between(from, to);
}

bool Lesson::allows_press(Cell cell) const {
    return topic == Topic::Slide ? cell == from : std::ranges::count(cells(), cell) > 0;
}

bool Lesson::accepts(const Command& command, bool by_key) const {
    if (topic == Topic::Farewell) {
        return false;
    }
    if (topic == Topic::Slide) {
        return command == Command(SlideTile{from, to}) || (by_key && command == next_step(*this));
    }
    return command == next_step(*this) || (topic == Topic::Swap && command == Command(SlideTile{to, from}));
}

const TutorialWords& tutorial_words(WordLanguage language) {
    static constexpr std::array<TutorialWords, word_languages.size()> all{
        {{"fun", 'o', "boom"}, {"sol", 'e', "flor"}, {"jeu", 'a', "boum"}}};
    return all.at(static_cast<std::size_t>(language));
}

State rig_for_tutorial(State state) {
    const RiggedTiles all = rigged_tiles(tutorial_words(state.language));
    for (const RiggedTile& rigged : all) {
        rig(state, rigged, all);
    }
    return state;
}

State tutorial_start(std::uint64_t seed, const Rules& rules, WordLanguage language) {
    return rig_for_tutorial(start_run(seed, Mode::Classic, rules, language).state);
}

std::optional<Lesson> lesson_at(const State& state, const Lexicon& lexicon) {
    if (state.run.ticks > 0 || state.mode != Mode::Classic) {
        return std::nullopt;
    }
    State scripted = tutorial_start(state.seed, *state.rules, state.language);
    for (const Lesson& lesson : script) {
        if (scripted.board == state.board) {
            return lesson;
        }
        if (lesson.topic != Topic::Farewell) {
            scripted = obey_in_tutorial(std::move(scripted), next_step(lesson), lexicon).state;
        }
    }
    return std::nullopt;
}

Outcome obey_in_tutorial(State state, const Command& command, const Lexicon& lexicon) {
    const bool first_word = state.run.words == 0 && std::holds_alternative<SubmitWord>(command);
    Outcome now = obey(std::move(state), command, lexicon);
    Board& board = now.state.board;
    make_plain(board, Condition::Locked);
    std::erase_if(now.events, [](const Event& event) { return std::holds_alternative<TileLocked>(event); });
    if (now.state.tuning().tutorial_refills) {
        refill(now.state);
    }
    if (first_word) {
        board[bomb_cell]->condition = Condition::Bomb;
        now.events.emplace_back(BombLit{{*board[bomb_cell], bomb_cell}, BombCause::CommonWord});
    }
    return now;
}

State leave_tutorial(State state) {
    make_plain(state.board, Condition::Bomb);
    return state;
}

}  // namespace parlor::wordmonger
