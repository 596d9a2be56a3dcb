#include "wordmonger/play/journey/maker.hpp"

#include <algorithm>
#include <cstdlib>

#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {
namespace {

/// How much simulation goes into a board.
struct Effort {
    int casual_tries;
    int solver_tries;
    /// How far from the aim, in points of percentage, the casual player's wins may be at the first deal. Each
    /// further deal allows one more.
    int tolerance;
};

constexpr Effort planned_effort{100, 6, 3};
/// A player is waiting for these.
constexpr Effort endless_effort{16, 3, 15};

constexpr int most_deals = 100;
constexpr int fewest_slides = 6;
constexpr int most_slides = 50;
constexpr int quickest_pace_ticks = 4 * ticks_per_second;
constexpr int slowest_pace_ticks = 7 * ticks_per_second;
constexpr int pace_step_ticks = ticks_per_second / 5;
/// The shares of the casual player's wins that fall short of two stars, and of three.
constexpr int two_star_percentile = 50;
constexpr int three_star_percentile = 90;
constexpr int points_step = 5;
constexpr int longest_board_ticks = 30 * 60 * ticks_per_second;

constexpr std::uint64_t making_luck = 0;
constexpr std::uint64_t solving_luck = 1;

SimulatedRun play_board(const JourneyBoard& board, PlayerKind kind, std::uint64_t luck, int attempt,
                        const Lexicon& lexicon) {
    const Random random =
        Random::stream(Random::stream(board.seed, ~luck).next(), static_cast<std::uint64_t>(attempt));
    return simulate_from(opening_of(board, lexicon), kind, random, lexicon).value();
}

int percentile(const std::vector<int>& sorted, int percent) {
    return sorted.at(std::min(sorted.size() - 1, sorted.size() * static_cast<std::size_t>(percent) / 100));
}

int rounded_down(int points) {
    return points / points_step * points_step;
}

/// Sets `allowance`, a part of the board's terms, to the multiple of `step` with which the casual player's
/// wins come nearest to the aim. More of it makes a board easier.
void fit_allowance(JourneyBoard& board, int& allowance, int low, int high, int step, int tries,
                   const Lexicon& lexicon) {
    int nearest = high;
    for (int least_miss = 100; low <= high;) {
        allowance = (low + high) / 2 / step * step;
        const int excess = try_board(board, tries, making_luck, lexicon).win_percent() -
                           aimed_win_percent(board.terms.board);
        if (std::abs(excess) < least_miss) {
            least_miss = std::abs(excess);
            nearest = allowance;
        }
        if (excess >= 0) {
            high = allowance - step;
        } else {
            low = allowance + step;
        }
    }
    allowance = nearest;
}

/// Sets the score to reach, the slides allowed or the pace, whichever the board has.
void set_difficulty(JourneyBoard& board, int tries, const Lexicon& lexicon) {
    Terms& terms = board.terms;
    const BoardPlan& plan = plan_of(terms.board);
    if (plan.aim == Aim::Score) {
        terms.slides = plan.count;
        const Trial trial = try_board(board, tries, making_luck, lexicon);
        terms.star_points.front() =
            rounded_down(percentile(trial.winning_points, 100 - aimed_win_percent(terms.board)));
    } else if (is_timed(plan.aim)) {
        fit_allowance(board, terms.pace_ticks, quickest_pace_ticks, slowest_pace_ticks, pace_step_ticks,
                      tries, lexicon);
    } else {
        fit_allowance(board, terms.slides, fewest_slides, most_slides, 1, tries, lexicon);
    }
}

/// The solver's best win, if it has one.
std::optional<Replay> solve_board(const JourneyBoard& board, int tries, const Lexicon& lexicon) {
    std::optional<Replay> best;
    for (int attempt = 0; attempt < tries; ++attempt) {
        SimulatedRun run = play_board(board, PlayerKind::Solver, solving_luck, attempt, lexicon);
        const bool is_better = !best || run.replay.points > best->points;
        if (is_better && verify_board(board, run.replay.commands, lexicon).value_or(0) > 0) {
            best = std::move(run.replay);
        }
    }
    return best;
}

/// Nothing if the solver cannot do as well as the casual player's best, or the stars would not differ.
std::optional<ProvedBoard> prove_board(JourneyBoard board, const Trial& casual, int tries,
                                       const Lexicon& lexicon) {
    auto solution = solve_board(board, tries, lexicon);
    auto& [one, two, three] = board.terms.star_points;
    two = rounded_down(percentile(casual.winning_points, two_star_percentile));
    three = rounded_down(percentile(casual.winning_points, three_star_percentile));
    if (!solution || solution->points < three || one >= two || two >= three) {
        return std::nullopt;
    }
    if (!is_timed(plan_of(board.terms.board).aim)) {
        for (TimedCommand& command : solution->commands) {
            command.tick = 0;
        }
    }
    return ProvedBoard{board, std::move(solution->commands)};
}

Result<void> check_events(const Events& events, const Lexicon& lexicon) {
    for (const Event& event : events) {
        if (std::holds_alternative<WordRefused>(event) || std::holds_alternative<SlideRefused>(event)) {
            return fail("a move is refused");
        }
        if (const auto* played = std::get_if<WordAccepted>(&event)) {
            const WordInfo info = lexicon.find(played->word).value();
            if (info.scowl_size > everyday_scowl_size || !info.suggestible) {
                return fail("\"{}\" is not an everyday word", played->word);
            }
        }
    }
    return {};
}

}  // namespace

int aimed_win_percent(int board) {
    constexpr int at_first = 97;
    constexpr int at_sixtieth = 33;
    constexpr int afterwards = 50;
    if (board > planned_boards) {
        return afterwards;
    }
    // A place's last board takes four steps at once.
    const auto steps = [](int number) { return number - 1 + 3 * (number / boards_per_place); };
    return at_first - (at_first - at_sixtieth) * steps(board) / steps(planned_boards);
}

Trial try_board(const JourneyBoard& board, int tries, std::uint64_t luck, const Lexicon& lexicon) {
    Trial trial{.tries = tries};
    for (int attempt = 0; attempt < tries; ++attempt) {
        const State end = play_board(board, PlayerKind::Casual, luck, attempt, lexicon).last_state;
        if (goal_is_met(end)) {
            trial.winning_points.push_back(end.run.points);
            trial.winning_ticks.push_back(end.run.ticks);
        }
    }
    for (std::vector<int>* list : {&trial.winning_points, &trial.winning_ticks}) {
        std::ranges::sort(*list);
    }
    return trial;
}

Result<ProvedBoard> make_board(int board, const Lexicon& lexicon, const std::atomic<bool>& stop) {
    const Effort effort = board <= planned_boards ? planned_effort : endless_effort;
    for (int deal = 0; deal < most_deals && !stop; ++deal) {
        JourneyBoard made{static_cast<std::uint64_t>(board * most_deals + deal), {.board = board}};
        set_difficulty(made, effort.casual_tries, lexicon);
        const Trial casual = try_board(made, effort.casual_tries, making_luck, lexicon);
        if (casual.win_percent() == 0 ||
            std::abs(casual.win_percent() - aimed_win_percent(board)) > effort.tolerance + deal) {
            continue;
        }
        if (auto proved = prove_board(made, casual, effort.solver_tries, lexicon)) {
            return std::move(*proved);
        }
    }
    return fail("no deal of board {} could be proved", board);
}

Result<int> verify_board(const JourneyBoard& board, std::span<const TimedCommand> solution,
                         const Lexicon& lexicon) {
    Outcome now{opening_of(board, lexicon).first_state(latest_rules()), {}};
    while (!now.state.over && now.state.run.ticks < longest_board_ticks) {
        if (!solution.empty() && solution.front().tick <= now.state.run.ticks) {
            now = obey(std::move(now.state), solution.front().command, lexicon);
            solution = solution.subspan(1);
        } else {
            now = step(std::move(now.state), {}, lexicon);
        }
        if (const auto checked = check_events(now.events, lexicon); !checked) {
            return refuse(checked.error());
        }
    }
    if (!now.state.over) {
        return fail("the board does not end");
    }
    return stars_of(now.state);
}

}  // namespace parlor::wordmonger
