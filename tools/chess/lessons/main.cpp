// chess_lessons: proofreads a file of lessons, drills or courses.

#include <fstream>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "chess/learn/endgames/referee.hpp"
#include "tools/chess/lessons/proofreading.hpp"
#include "tools/chess/lessons/sparring.hpp"

namespace parlor::chess::tools {
namespace {

struct Settings {
    std::string kind;
    std::string file;
    std::optional<std::string> only;
    std::optional<std::string> engine;
    std::uint64_t nodes = 100'000;
    std::uint64_t referee_nodes = learn::referee_nodes;
};

template <class Item>
Result<int> proofread(Result<std::vector<Item>> items, const Settings& settings) {
    if (!items) {
        return refuse(items.error());
    }
    std::erase_if(*items, [&](const Item& item) { return item.id != settings.only.value_or(item.id); });
    int faults = 0;
    for (const Item& item : *items) {
        for (const std::string& fault : faults_in(item)) {
            fmt::print("{}: {}\n", item.id, fault);
            ++faults;
        }
    }
    fmt::print("{} {}, {} faults\n", items->size(), settings.kind, faults);
    if constexpr (std::is_same_v<Item, learn::Drill>) {
        if (settings.engine) {
            const Contestant learner{.engine = {.command = {*settings.engine}},
                                     .limits = {.nodes = settings.nodes}};
            return spar(*items, learner, settings.referee_nodes, std::cout).map([&](int failures) {
                return faults + failures;
            });
        }
    }
    return faults;
}

Result<int> run_command(const Settings& settings) {
    std::ostringstream script;
    if (!(script << std::ifstream(settings.file).rdbuf())) {
        return fail("cannot read it, or it is empty");
    }
    if (settings.kind == "lessons") {
        return proofread(learn::read_lessons(script.str()), settings);
    }
    return settings.kind == "drills" ? proofread(learn::read_drills(script.str()), settings)
                                     : proofread(learn::read_courses(script.str()), settings);
}

int run(int argc, char** argv) {
    CLI::App app("Has the rules and the engine confirm what a file of Learn says.", "chess_lessons");
    app.set_version_flag("--version", fmt::format("chess_lessons {}", version()));
    app.option_defaults()->always_capture_default();
    Settings settings;
    app.add_option("KIND", settings.kind)->required()->check(CLI::IsMember({"lessons", "drills", "courses"}));
    app.add_option("FILE", settings.file)->required();
    app.add_option("--only", settings.only, "The id of one lesson, drill or course");
    app.add_option("--engine", settings.engine, "Have this UCI engine play every start of the drills");
    app.add_option("--nodes", settings.nodes, "For each of its moves");
    app.add_option("--referee-nodes", settings.referee_nodes, "For each answer to it");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_bad_usage;
    }
    const Result<int> faults = run_command(settings);
    if (!faults) {
        fmt::print(stderr, "chess_lessons: {}: {}\n", settings.file, faults.error().message);
    }
    return faults == 0 ? exit_success : exit_bad_input;
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) try {
    return parlor::chess::tools::run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "chess_lessons: " << error.what() << '\n';
    return parlor::exit_bad_input;
}
