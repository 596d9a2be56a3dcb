#include "wordmonger/play/players/simulated_player.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "wordmonger/play/journey/tactics.hpp"
#include "wordmonger/play/players/ideas.hpp"
#include "wordmonger/play/solver.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/level.hpp"

namespace parlor::wordmonger {
namespace {

std::vector<Cell> occupied_cells(const Board& board) {
    std::vector<Cell> cells;
    std::ranges::copy_if(all_cells, std::back_inserter(cells),
                         [&](Cell cell) { return board.has_tile(cell); });
    return cells;
}

/// The bomb with the least fuse left.
std::optional<Cell> most_urgent_bomb(const Board& board) {
    const std::vector<Cell> bombs = board.cells_with(Condition::Bomb);
    if (bombs.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(bombs, {}, [&](Cell cell) { return board[cell]->burnt_ticks; });
}

/// Swipes at random, but over a bomb when there is one.
class Swiper final : public SimulatedPlayer {
public:
    explicit Swiper(Random random) : random_(random) {}

    int ticks_per_action() const override { return ticks_per_second / 2; }

    std::optional<Command> act(const State& state) override {
        const Board& board = state.board;
        const std::vector<Cell> cells = occupied_cells(board);
        const auto bomb = most_urgent_bomb(board);
        for (int look = 0; look < most_looks && !cells.empty(); ++look) {
            const Cell over = bomb ? *bomb : random_.pick(cells);
            const Cell direction = random_.pick(directions);
            const int length = random_.between(shortest_word, longest_swipe);
            const Cell from = over - direction * random_.below(length);
            const Cell to = from + direction * (length - 1);
            if (board.has_tile(from) && board.has_tile(to)) {
                return SubmitWord{from, to};
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int longest_swipe = 5;
    static constexpr int most_looks = 20;

    Random random_;
};

struct Skill {
    int ticks_per_action = 0;
    /// The chance of noticing each known word that is readable, or formed by a slide tried in the mind.
    int notice_word_percent = 0;
    /// How many slides are tried in the mind before an action.
    int slides_tried = 0;
    /// How many lines are studied for a word that takes several slides. A bomb's always are.
    int lines_studied = 0;
    int bomb_lines_studied = 0;
    /// The chance at each action of attending to a bomb, until its warning makes that certain.
    int notice_bomb_percent = 0;
    /// On a journey: how many looks for a way to the goal an action allows, and the chance that each is
    /// taken.
    int goal_looks = 0;
    int goal_look_percent = 0;
    Imagination imagination;
};

constexpr Skill casual_skill{
    .ticks_per_action = 4 * ticks_per_second,
    .notice_word_percent = 40,
    .slides_tried = 12,
    .lines_studied = 0,
    .bomb_lines_studied = 2,
    .notice_bomb_percent = 70,
    .goal_looks = 2,
    .goal_look_percent = 35,
    .imagination = {.scowl_size = everyday_scowl_size, .spare_tiles = 6, .longest_word = 5}};

constexpr Skill expert_skill{
    .ticks_per_action = 3 * ticks_per_second / 2,
    .notice_word_percent = 80,
    .slides_tried = 4,
    .lines_studied = 2,
    .bomb_lines_studied = 2,
    .notice_bomb_percent = 100,
    .imagination = {.scowl_size = 70, .spare_tiles = 5, .longest_word = longest_word}};

constexpr Skill solver_skill{.ticks_per_action = 2 * ticks_per_second,
                             .notice_word_percent = 100,
                             .slides_tried = 40,
                             .lines_studied = 3,
                             .bomb_lines_studied = 4,
                             .notice_bomb_percent = 100,
                             .goal_looks = 4,
                             .goal_look_percent = 100,
                             .imagination = {.scowl_size = everyday_scowl_size,
                                             .spare_tiles = 6,
                                             .longest_word = longest_word,
                                             .placements = 12,
                                             .only_suggestible = true}};

/// On a journey, a player who has seen no way forward for so many turns takes any word, then moves any tile,
/// and at last stops.
constexpr int turns_before_any_word = 3;
constexpr int turns_before_any_slide = 5;
constexpr int turns_before_stopping = 30;

/// Chooses a word, slides it together if need be, and plays it.
class Speller final : public SimulatedPlayer {
public:
    Speller(const Skill& skill, Random random, const Lexicon& lexicon)
        : skill_(skill), random_(random), lexicon_(&lexicon) {}

    int ticks_per_action() const override { return skill_.ticks_per_action; }

    std::optional<Command> act(const State& state) override {
        const auto bomb = noticed_bomb(state.board);
        // The goal is planned afresh at each action, since a hazard may have spoilt it.
        if (goal_ && (!bomb || defuses(state.board, *goal_))) {
            if (const auto slides = affordable_plan(state, *goal_)) {
                return slides->empty() ? pursue(*goal_, std::nullopt) : pursue(*goal_, slides->front());
            }
        }
        goal_.reset();
        std::vector<Option> options = noticed_words(state, bomb);
        std::ranges::move(planned_words(state, bomb), std::back_inserter(options));
        if (state.on_journey() && !bomb) {
            weigh_for_journey(state, options);
        }
        if (options.empty() && state.on_journey() && !is_timed(state)) {
            return think_again(state);
        }
        idle_turns_ = 0;
        if (options.empty()) {
            return random_slide(state.board, bomb);
        }
        // Against a fuse the quickest word is best, and otherwise the one that pays most for its time.
        const Option best = std::ranges::max(options, {}, [&](const Option& option) {
            return bomb ? -option.slides : 100 * option.points / (1 + option.slides);
        });
        return pursue(best.goal, best.first_slide);
    }

private:
    struct Option {
        Goal goal;
        std::optional<SlideTile> first_slide;
        int slides = 0;
        int points = 0;
    };

    static std::optional<std::vector<SlideTile>> affordable_plan(const State& state, const Goal& goal) {
        auto slides = plan_word(state.board, goal);
        const auto left = slides_left(state);
        return slides && left && std::ssize(*slides) > *left ? std::nullopt : std::move(slides);
    }

    void add_planned(const State& state, const Goal& goal, std::vector<Option>& options) const {
        if (const auto slides = affordable_plan(state, goal)) {
            options.push_back({goal, slides->empty() ? std::nullopt : std::optional(slides->front()),
                               static_cast<int>(slides->size()),
                               goal_points(state, goal, lexicon_->find(goal.word).value())});
        }
    }

    /// Adds the options that the board's goal suggests, and values them all by that goal.
    void weigh_for_journey(const State& state, std::vector<Option>& options) {
        for (int look = 0; look < skill_.goal_looks; ++look) {
            if (!random_.chance(skill_.goal_look_percent, 100)) {
                continue;
            }
            for (const Goal& goal : ideas_for_goal(state, skill_.imagination, random_, *lexicon_)) {
                add_planned(state, goal, options);
            }
        }
        for (Option& option : options) {
            option.points = worth_for_goal(state, option.goal, option.points, *lexicon_);
        }
        // Among the last tiles to clear, a word of no worth loses the board.
        const bool takes_any = idle_turns_ >= turns_before_any_word && plan_of(state).aim != Aim::Clear;
        std::erase_if(options, [&](const Option& option) {
            return (option.points == 0 && !takes_any) || (option.slides > 0 && slides_left(state) == 0);
        });
    }

    /// With no clock, a turn without an idea costs nothing.
    std::optional<Command> think_again(const State& state) {
        const bool out_of_slides = slides_left(state) == 0;
        if (++idle_turns_ >= (out_of_slides ? turns_before_any_slide : turns_before_stopping)) {
            return may_end_level(state) ? Command(EndLevel{}) : EndRun{};
        }
        if (out_of_slides) {
            return std::nullopt;
        }
        if (const auto slide = gathering_slide(state.board)) {
            return slide;
        }
        return idle_turns_ >= turns_before_any_slide ? random_slide(state.board, std::nullopt) : std::nullopt;
    }

    static bool defuses(const Board& board, const Goal& goal) {
        return std::ranges::any_of(line_between(goal.from, goal.submit().to),
                                   [&](Cell cell) { return board.has_tile(cell, Condition::Bomb); });
    }

    Command pursue(const Goal& goal, std::optional<SlideTile> slide) {
        const Command command = slide ? Command(*slide) : goal.submit();
        goal_ = slide ? std::optional(goal) : std::nullopt;
        return command;
    }

    std::optional<Cell> noticed_bomb(const Board& board) {
        const auto bomb = most_urgent_bomb(board);
        if (bomb && board[*bomb]->burnt_ticks < bomb_warning_ticks &&
            !random_.chance(skill_.notice_bomb_percent, 100)) {
            return std::nullopt;
        }
        return bomb;
    }

    /// A slide of the bomb, if one is given, or else of any tile. It may be one that the rules refuse.
    std::optional<SlideTile> random_slide(const Board& board, std::optional<Cell> bomb) {
        const std::vector<Cell> cells = occupied_cells(board);
        if (cells.empty()) {
            return std::nullopt;
        }
        const Cell from = bomb ? *bomb : random_.pick(cells);
        const int shift = random_.between(1, board_size - 1);
        return SlideTile{from, random_.chance(1, 2) ? Cell{(from.column + shift) % board_size, from.row}
                                                    : Cell{from.column, (from.row + shift) % board_size}};
    }

    std::vector<Option> noticed_words(const State& state, std::optional<Cell> bomb) {
        std::vector<Offer> offers = readable_words(state, *lexicon_);
        for (int tried = 0; tried < skill_.slides_tried; ++tried) {
            if (const auto slide = random_slide(state.board, bomb)) {
                std::ranges::move(words_after_slide(state, *slide, *lexicon_), std::back_inserter(offers));
            }
        }
        std::vector<Option> options;
        for (const Offer& offer : offers) {
            const std::vector<PlacedTile>& tiles = offer.scored.tiles;
            const bool wanted = !bomb || std::ranges::any_of(tiles, [&](const PlacedTile& placed) {
                return placed.tile.id == state.board[*bomb]->id;
            });
            if (wanted && skill_.imagination.knows(offer.info) &&
                random_.chance(skill_.notice_word_percent, 100)) {
                options.push_back({{offer.scored.word, tiles[0].cell, tiles[1].cell - tiles[0].cell},
                                   offer.slide,
                                   offer.slide ? 1 : 0,
                                   offer.scored.score.points});
            }
        }
        return options;
    }

    std::vector<Option> planned_words(const State& state, std::optional<Cell> bomb) {
        const std::vector<Cell> cells = occupied_cells(state.board);
        const int lines = bomb ? skill_.bomb_lines_studied : skill_.lines_studied;
        std::vector<Option> options;
        for (int line = 0; line < lines && !cells.empty(); ++line) {
            const Cell anchor = bomb ? *bomb : random_.pick(cells);
            for (const Goal& goal : imagine_words(state, anchor, skill_.imagination, random_, *lexicon_)) {
                add_planned(state, goal, options);
            }
        }
        return options;
    }

    Skill skill_;
    Random random_;
    const Lexicon* lexicon_;
    std::optional<Goal> goal_;
    int idle_turns_ = 0;
};

}  // namespace

std::unique_ptr<SimulatedPlayer> make_player(PlayerKind kind, Random random, const Lexicon& lexicon) {
    if (kind == PlayerKind::Swiper) {
        return std::make_unique<Swiper>(random);
    }
    if (kind == PlayerKind::Solver) {
        return std::make_unique<Speller>(solver_skill, random, lexicon);
    }
    return std::make_unique<Speller>(kind == PlayerKind::Casual ? casual_skill : expert_skill, random,
                                     lexicon);
}

}  // namespace parlor::wordmonger
