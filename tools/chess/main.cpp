// chess_tools: matches between UCI engines, and checks of Parlor's book and endings.

#include <array>
#include <fstream>
#include <iostream>
#include <string>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "tools/chess/checks.hpp"
#include "tools/chess/openings.hpp"
#include "tools/chess/random_mover.hpp"
#include "tools/chess/review_check.hpp"
#include "tools/chess/tool_main.hpp"

namespace parlor::chess::tools {
namespace {

constexpr int max_number = 1'000'000'000;

struct Settings {
    std::array<Contestant, 2> contestants;
    ReviewCheck review;
    std::string openings_file;
    bool chess960 = false;
    bool adjudicate = false;
    bool varied = false;
    std::optional<SequentialTest> test;
    int games = 200;
    int concurrency = 1;
    int starts = 20;
    int limit_centipawns = 100;
    std::uint64_t seed = 1;
};

void add_number(CLI::App& command, const std::string& flags, const std::string& help,
                const std::function<void(const int&)>& set) {
    command.add_option_function<int>(flags, set, help)->check(CLI::Range(1, max_number));
}

/// Adds --ROLE, --ROLE-option, and limits that hold for this engine alone.
void add_contestant(CLI::App& command, const std::string& role, Contestant& contestant) {
    const std::string flag = "--" + role;
    command
        .add_option_function<std::string>(
            flag,
            [&](const std::string& text) {
                const auto words = split_words(text);
                contestant.engine.command = {words.begin(), words.end()};
            },
            "A UCI program and its arguments, separated by spaces")
        ->required();
    command.add_option_function<std::vector<std::string>>(
        flag + "-option",
        [&, flag](const std::vector<std::string>& settings) {
            for (const std::string& setting : settings) {
                const std::size_t equals = setting.find('=');
                if (equals == std::string::npos) {
                    throw CLI::ValidationError(flag + "-option", "expected NAME=VALUE, not " + setting);
                }
                contestant.engine.options.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
            }
        },
        "Its UCI options, each as NAME=VALUE");
    SearchLimits& limits = contestant.limits;
    add_number(command, flag + "-depth", "Its plies a move", [&](int plies) { limits.depth = plies; });
    add_number(command, flag + "-nodes", "Its nodes a move", [&](int nodes) { limits.nodes = nodes; });
    add_number(command, flag + "-movetime", "Its milliseconds a move",
               [&](int time) { limits.time = std::chrono::milliseconds(time); });
}

/// Callbacks run in the order of definition, so an engine's own limits, added later, override these.
CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help,
                      std::array<Contestant, 2>& both) {
    CLI::App& command = *app.add_subcommand(name, help);
    add_number(command, "--depth", "Plies a move",
               [&](int plies) { both[0].limits.depth = both[1].limits.depth = plies; });
    add_number(command, "--nodes", "Nodes a move",
               [&](int nodes) { both[0].limits.nodes = both[1].limits.nodes = nodes; });
    add_number(command, "--movetime", "Milliseconds a move", [&](int time) {
        both[0].limits.time = both[1].limits.time = std::chrono::milliseconds(time);
    });
    add_number(command, "--patience",
               "Milliseconds that an answer may take beyond the move time; 10000 by default", [&](int time) {
                   both[0].engine.patience = both[1].engine.patience = std::chrono::milliseconds(time);
               });
    return command;
}

void add_commands(CLI::App& app, Settings& settings) {
    auto& both = settings.contestants;
    CLI::App& match = add_command(app, "match", "Play two engines against each other", both);
    add_contestant(match, "first", both[0]);
    add_contestant(match, "second", both[1]);
    match.add_option("--games", settings.games, "Each opening is played twice")
        ->check(CLI::Range(1, 100'000));
    match.add_option("--concurrency", settings.concurrency, "Games at a time")->check(CLI::Range(1, 256));
    match.add_option("--seed", settings.seed, "Orders the book's lines");
    match.add_flag("--adjudicate", settings.adjudicate, "End a game once both engines agree on its result");
    CLI::Option* file = match.add_option("--openings", settings.openings_file,
                                         "Start positions, a FEN a line, instead of the book's lines");
    match.add_flag("--chess960", settings.chess960, "The start positions are Chess960")->needs(file);
    match.add_flag("--varied", settings.varied, "Start from level positions after a few random moves")
        ->excludes(file);
    match
        .add_option_function<std::pair<double, double>>(
            "--sprt",
            [&](const std::pair<double, double>& elo) {
                if (elo.first >= elo.second) {
                    throw CLI::ValidationError("--sprt", "the first lead must be less than the second");
                }
                settings.test = {elo.first, elo.second};
            },
            "Stop once it is clear which of two leads, in Elo, the first engine has")
        ->check(CLI::Range(-1000.0, 1000.0));

    CLI::App& book = add_command(app, "book", "Have an engine rate the end of every book line", both);
    add_contestant(book, "judge", both[0]);
    book.add_option("--limit", settings.limit_centipawns, "Centipawns from level that are still sound");

    CLI::App& review = add_command(app, "review", "Hold Parlor's review against an engine's verdicts", both);
    add_contestant(review, "judge", both[0]);
    review.add_option("--games", settings.review.games_file, "A PGN file; made if missing")->required();
    review.add_option("--play", settings.review.games_to_play, "Games to make")->check(CLI::Range(1, 10'000));
    review
        .add_option("--hints", settings.review.hint_every,
                    "Check the hint before every so many moves instead")
        ->check(CLI::Range(1, 10'000));
    review.add_option("--cache", settings.review.cache_file, "A file that keeps the judge's scores");
    review.add_option("--review-nodes", settings.review.effort.nodes, "As --nodes of parlor-chess review");

    CLI::App& endings =
        add_command(app, "endings", "Have an engine mate a bare king with queen, and with rook", both);
    add_contestant(endings, "attacker", both[0]);
    add_contestant(endings, "defender", both[1]);
    endings.add_option("--starts", settings.starts, "Positions for each piece")
        ->check(CLI::Range(1, 100'000));
    endings.add_option("--seed", settings.seed, "Places the pieces");

    app.add_subcommand("random", "Be a UCI engine that moves at random")
        ->add_option("--seed", settings.seed, "Draws the moves");
}

Result<std::vector<Game>> load_openings(const Settings& settings) {
    const std::string& path = settings.openings_file;
    if (path.empty()) {
        Random random(settings.seed);
        return settings.varied ? level_openings(random, (settings.games + 1) / 2) : book_openings(random);
    }
    std::ifstream file(path);
    if (path != "-" && !file) {
        return fail("cannot open {}", path);
    }
    return read_openings(path == "-" ? std::cin : file,
                         settings.chess960 ? Variant::Chess960 : Variant::Standard)
        .map_error([&](const Error& error) { return Error{path + ": " + error.message}; });
}

/// False if a game was lost by a fault, or a sequential test was not passed.
Result<bool> run_match(const Settings& settings) {
    const auto openings = load_openings(settings);
    if (!openings) {
        return refuse(openings.error());
    }
    const std::vector<Fixture> fixtures = paired_fixtures(*openings, settings.games, settings.adjudicate);
    const auto result = play_match(
        settings.contestants, fixtures, settings.concurrency,
        [&](const PlayedGame& played) {
            fmt::print(stderr, "game {}, first as {}: {}{}\n", played.fixture + 1,
                       name(fixtures[played.fixture].first_plays), describe(played),
                       played.fault ? " at " + to_fen(played.game.position()) : "");
        },
        settings.test);
    if (!result) {
        return refuse(result.error());
    }
    fmt::print("first against second: {}; {} lost by a fault\n", describe(result->tally), result->faults);
    if (settings.test) {
        fmt::print("{}\n", describe(*settings.test, result->tally));
    }
    return result->faults == 0 && (!settings.test || settings.test->verdict(result->tally) == true);
}

Result<bool> run_command(const std::string& command, const Settings& settings) {
    if (command == "book") {
        return check_book(settings.contestants[0], settings.limit_centipawns, std::cout);
    }
    if (command == "review") {
        return check_review(settings.contestants[0], settings.review, std::cout);
    }
    if (command == "endings") {
        return check_endings(settings.contestants, settings.starts, settings.seed, std::cout);
    }
    if (command == "random") {
        run_random_mover(std::cin, std::cout, settings.seed);
        return true;
    }
    return run_match(settings);
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) {
    using namespace parlor::chess::tools;
    return tool_main(argc, argv, "chess_tools",
                     "Matches between UCI engines, and checks of Parlor's book and endings.", add_commands,
                     run_command);
}
