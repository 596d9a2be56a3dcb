// chess_lessons: proofreads a file of lessons, drills or courses.

#include <fstream>
#include <iostream>
#include <sstream>

#include "chess/learn/endgames/referee.hpp"
#include "tools/chess/lessons/proofreading.hpp"
#include "tools/chess/lessons/sparring.hpp"
#include "tools/chess/tool_main.hpp"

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

Result<int> count_faults(const Settings& settings) {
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

void add_options(CLI::App& app, Settings& settings) {
    app.add_option("KIND", settings.kind)->required()->check(CLI::IsMember({"lessons", "drills", "courses"}));
    app.add_option("FILE", settings.file)->required();
    app.add_option("--only", settings.only, "The id of one lesson, drill or course");
    app.add_option("--engine", settings.engine, "Have this UCI engine play every start of the drills");
    app.add_option("--nodes", settings.nodes, "For each of its moves");
    app.add_option("--referee-nodes", settings.referee_nodes, "For each answer to it");
}

Result<bool> run_checks(const std::string& /*command*/, const Settings& settings) {
    const Result<int> faults = count_faults(settings);
    if (!faults) {
        return fail("{}: {}", settings.file, faults.error().message);
    }
    return *faults == 0;
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) {
    using namespace parlor::chess::tools;
    return tool_main(argc, argv, "chess_lessons",
                     "Has the rules and the engine confirm what a file of Learn says.", add_options,
                     run_checks);
}
