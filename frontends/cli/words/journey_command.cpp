#include <limits>
#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "cli/words/commands.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/journey/maker.hpp"
#include "wordmonger/play/journey/stored_solutions.hpp"
#include "wordmonger/play/replays/command_text.hpp"

namespace parlor::wordmonger::cli {
namespace {

/// Not that with which the boards were made.
constexpr std::uint64_t measuring_luck = 2;

struct JourneyOptions {
    bool verify = false;
    bool make = false;
    int tries = 0;
    int first = 1;
    int last = planned_boards;
};

Result<ProvedBoard> find_board(int number, bool afresh, const Lexicon& lexicon) {
    if (afresh || number > planned_boards) {
        return make_board(number, lexicon);
    }
    const std::string_view solution = stored_solutions.at(static_cast<std::size_t>(lexicon.language()))
                                          .at(static_cast<std::size_t>(number - 1));
    return parse_commands(solution, std::numeric_limits<int>::max())
        .map([&](std::vector<TimedCommand> commands) {
            return ProvedBoard{stored_board(number, lexicon.language()), std::move(commands)};
        });
}

/// The members of a board's line, after its number and goal.
Result<std::string> report_on(const ProvedBoard& proved, const JourneyOptions& options,
                              const Lexicon& lexicon) {
    const Terms& terms = proved.board.terms;
    if (options.verify) {
        return verify_board(proved.board, proved.solution, lexicon)
            .and_then([](int stars) -> Result<std::string> {
                if (stars < most_stars) {
                    return fail("its solution earns {} of the three stars", stars);
                }
                return fmt::format(R"("stars":{})", stars);
            });
    }
    if (options.tries > 0) {
        const Trial trial = try_board(proved.board, options.tries, measuring_luck, lexicon);
        const std::vector<int>& ticks = trial.winning_ticks;
        return fmt::format(R"("aim":{},"won":{},"seconds":{})", aimed_win_percent(terms.board),
                           trial.win_percent(),
                           ticks.empty() ? 0 : ticks[ticks.size() / 2] / ticks_per_second);
    }
    return fmt::format(R"("seed":{},"slides":{},"pace":{},"points":[{}],"solution":"{}")", proved.board.seed,
                       terms.slides, terms.pace_ticks, fmt::join(terms.star_points, ","),
                       commands_text(proved.solution));
}

Result<void> report_on_boards(const JourneyOptions& options, const Context& context) {
    const Lexicon& lexicon = context.lexicon;
    if (lexicon.edition() != latest_edition_number) {
        return fail("the journey is played with edition {} of the lexicon", latest_edition_number);
    }
    for (int number = options.first; number <= std::max(options.first, options.last) && context.out;
         ++number) {
        const auto report =
            find_board(number, options.make, lexicon).and_then([&](const ProvedBoard& proved) {
                return report_on(proved, options, lexicon);
            });
        if (!report) {
            return fail("board {}: {}", number, report.error().message);
        }
        context.out << fmt::format(R"({{"board":{},"goal":"{}",{}}})", number,
                                   aim_names.at(static_cast<std::size_t>(plan_of(number).aim)), *report)
                    << '\n'
                    << std::flush;
    }
    return {};
}

}  // namespace

Action declare_journey(CLI::App& command) {
    const auto options = std::make_shared<JourneyOptions>();
    CLI::Option* verify =
        command.add_flag("--verify", options->verify, "Play each board's solution by the rules");
    command.add_option("--measure", options->tries, "Have the casual player try each board so many times")
        ->check(CLI::Range(1, 10'000))
        ->excludes(verify);
    command.add_flag("--make", options->make, "Make the boards afresh, in place of the stored ones");
    command.add_option("--first", options->first, "The first board (default 1)")
        ->check(CLI::Range(1, last_board));
    command.add_option("--last", options->last, "The last board (default 60, or the first if that is later)")
        ->check(CLI::Range(1, last_board));
    return [options](const Context& context) { return report_on_boards(*options, context); };
}

}  // namespace parlor::wordmonger::cli
