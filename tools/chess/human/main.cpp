// chess_people: trains the human model on people's games, and holds it against games that it never saw.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "chess/engine/human/first_moves.hpp"
#include "tools/chess/human/checks.hpp"
#include "tools/chess/human/training.hpp"
#include "tools/chess/tool_main.hpp"

namespace parlor::chess::tools {
namespace {

struct Settings {
    std::vector<std::string> files;
    std::filesystem::path folder;
    int passes = 8;
    std::vector<int> ratings{1100, 1500, 1900};
    std::size_t most = 1'000'000;
    bool tuning = false;
    std::string engine = "stockfish";
    int depth = 5;
    int nodes = 10'000;
    std::string cache_file;
    int games = 100;
    std::optional<std::string> only;
};

Result<void> write_weights(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) {
        return fail("cannot write {}", path.string());
    }
    return {};
}

Result<void> train(const Settings& settings) {
    constexpr int calculation_passes = 4;
    const auto games = read_people(settings.files, Part::Training);
    const auto unseen = games ? read_people(settings.files, Part::Tuning) : games;
    if (!unseen) {
        return refuse(unseen.error());
    }
    // Intuition is surer of the games that it has learnt than it should be of others, so calculation learns
    // from those for tuning. A quarter of them are kept from both, for the log.
    const auto logged = std::span(*unseen).first(unseen->size() / 4);
    const auto intuition = train_intuition({*games, logged, settings.passes}, std::cerr);
    const auto calculation = train_calculation(
        {std::span(*unseen).subspan(logged.size()), logged, calculation_passes}, intuition, std::cerr);
    human::Model model({intuition, calculation});
    return write_weights(settings.folder / "intuition.weights", intuition)
        .and_then([&] { return write_weights(settings.folder / "calculation.weights", calculation); })
        .and_then([&] {
            return write_weights(settings.folder / "first_moves.weights", tabulate_first_moves(model));
        });
}

Result<void> check(const std::string& command, const Cohort& cohort, const Settings& settings) {
    const EngineSpec engine{{settings.engine}};
    if (command == "moves") {
        return check_moves(cohort, {engine, {.depth = settings.depth}}, std::cout);
    }
    if (command == "calibrate") {
        return Judge::start({engine, {.nodes = settings.nodes}}, settings.cache_file)
            .and_then([&](Judge judge) { return check_errors(cohort, judge, std::cout); });
    }
    (command == "openings" ? check_openings : check_won_endings)(cohort, std::cout);
    return {};
}

Result<void> run_command(const std::string& command, const Settings& settings) {
    if (command == "train") {
        return train(settings);
    }
    if (command == "styles") {
        for (const Resident resident : residents) {
            if (settings.only ? settings.only == name(resident)
                              : manner_of(resident).style != human::Style::Plain) {
                check_style(resident, settings.games, std::cout);
            }
        }
        return {};
    }
    const auto games = read_people(settings.files, settings.tuning ? Part::Tuning : Part::Test);
    if (!games) {
        return refuse(games.error());
    }
    if (command == "ratings") {
        check_played_ratings(std::span(*games).first(std::min(settings.most, games->size())), std::cout);
        return {};
    }
    for (const int rating : settings.ratings) {
        if (auto checked = check(command, {*games, rating, settings.most}, settings); !checked) {
            return checked;
        }
        std::cout.flush();
    }
    return {};
}

void add_commands(CLI::App& app, Settings& settings) {
    const auto add = [&](const std::string& name, const std::string& help) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("FILE", settings.files, "Games with WhiteElo and BlackElo, as PGN")->required();
        return command;
    };
    const auto add_check = [&](const std::string& name, const std::string& help) {
        CLI::App* command = add(name, help);
        command->add_option("--most", settings.most, "Moves or games to look at")->check(CLI::PositiveNumber);
        command->add_flag("--tuning", settings.tuning,
                          "Use the games that are kept for tuning, not those for testing");
        if (name != "ratings") {
            command->add_option("--ratings", settings.ratings, "Separated by commas")
                ->delimiter(',')
                ->allow_extra_args(false)
                ->check(CLI::Range(0, 4000));
        }
        return command;
    };
    CLI::App* training = add("train", "Write the three files of weights");
    training->add_option("--into", settings.folder, "Their folder")
        ->required()
        ->check(CLI::ExistingDirectory);
    training->add_option("--passes", settings.passes, "Of intuition over every move")
        ->check(CLI::Range(1, 1000));

    CLI::App* moves = add_check("moves", "How often the model, and an engine, foresee the move");
    moves->add_option("--engine", settings.engine, "A UCI program");
    moves->add_option("--depth", settings.depth, "Its plies")->check(CLI::Range(1, 100));
    CLI::App* errors = add_check("calibrate", "The losses of people and of Parlor in the same positions");
    errors->add_option("--engine", settings.engine, "The judge, a UCI program");
    errors->add_option("--nodes", settings.nodes, "For each position")->check(CLI::PositiveNumber);
    errors->add_option("--cache", settings.cache_file, "A file that keeps the judge's scores");
    add_check("openings", "How much Parlor's first moves overlap with people's");
    add_check("endings", "How people and Parlor finish the same won endings");
    add_check("ratings", "How well review estimates a rating from one game");
    CLI::App* styles =
        app.add_subcommand("styles", "Each of the castle's styles against a plain opponent of its rating");
    styles->add_option("--games", settings.games, "For each")->check(CLI::Range(1, 100'000));
    styles->add_option("--only", settings.only, "One of the nine, such as fox")
        ->check([](const std::string& text) {
            return parse_resident(text) ? "" : "there is no opponent named " + text;
        });
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) {
    using namespace parlor::chess::tools;
    return tool_main(argc, argv, "chess_people",
                     "Trains the human model, and holds it against people's games.", add_commands,
                     run_command);
}
