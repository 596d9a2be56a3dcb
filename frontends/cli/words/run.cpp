#include "cli/words/run.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <ostream>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "cli/words/commands.hpp"
#include "wordmonger/lexicon/editions.hpp"

namespace parlor::wordmonger::cli {
namespace {

struct CommandEntry {
    const char* name;
    const char* summary;
    Action (*declare)(CLI::App&);
};

constexpr std::array command_entries{
    CommandEntry{"check", "Print each word's quality, or - if it is not a word", declare_check},
    CommandEntry{"define", "Print each word's definition, or - if there is none", declare_define},
    CommandEntry{"solve", "Print every word that some letters can spell", declare_solve},
    CommandEntry{"bonus", "Print the bonus words", declare_bonus},
    CommandEntry{"simulate", "Have a simulated player play whole runs", declare_simulate},
    CommandEntry{"replay", "Play a replay file again and print its result", declare_replay},
    CommandEntry{"daily", "Print the tiles and gems of a date's daily board", declare_daily},
    CommandEntry{"journey", "List, verify, measure or make the journey's boards", declare_journey},
};

/// Without a `number`, the latest.
const Edition& parse_edition(const std::optional<std::string>& number, WordLanguage language) {
    for (const Edition& edition : editions()) {
        if (edition.language == language &&
            number.value_or(std::to_string(latest_edition_number)) == std::to_string(edition.number)) {
            return edition;
        }
    }
    throw CLI::ValidationError(
        "--edition",
        fmt::format("there is no edition '{}' of the lexicon{}; the latest is {}", number.value_or(""),
                    language == WordLanguage::English ? "" : " in this language", latest_edition_number));
}

WordLanguage parse_language(const std::string& text) {
    const auto language = language_with_code(text);
    if (!language) {
        throw CLI::ValidationError("--lang", fmt::format("'{}' is not en, es or fr", text));
    }
    return *language;
}

int report_bad_usage(std::string_view cause, const Context& context) {
    context.err << "parlor-words: " << cause << "\nTry parlor-words --help.\n";
    return exit_bad_usage;
}

int perform(const Action& action, const Context& context) {
    Result<void> result = action(context);
    if (result && !context.out.flush()) {
        result = fail("cannot write to standard output");
    }
    if (!result) {
        context.err << "parlor-words: " << result.error().message << '\n';
        return exit_bad_input;
    }
    return exit_success;
}

}  // namespace

int run(const std::vector<std::string>& arguments, const Context& context) {
    CLI::App app("WordMonger's words on the command line", "parlor-words");
    app.set_version_flag("--version", fmt::format("parlor-words {}", version()));
    std::optional<std::string> language;
    app.add_option("--lang", language, "The language of the words (default: en)")->type_name("en|es|fr");
    std::optional<std::string> number;
    app.add_option("--edition", number,
                   "The lexicon's edition (default: the latest); 1 is that of Parlor 0.1.0")
        ->type_name("N");
    // At most one, so that `check bonus` checks the word "bonus".
    app.require_subcommand(0, 1);
    std::map<const CLI::App*, Action> actions;
    for (const CommandEntry& entry : command_entries) {
        CLI::App* command = app.add_subcommand(entry.name, entry.summary);
        actions[command] = entry.declare(*command);
    }
    const Edition* edition = nullptr;
    try {
        // CLI11 takes its arguments last first.
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        if (language || number) {
            edition = &parse_edition(number, parse_language(language.value_or("en")));
        }
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version, context.out, context.err);
    } catch (const CLI::ParseError& error) {
        return report_bad_usage(error.what(), context);
    }
    if (app.get_subcommands().empty()) {
        return report_bad_usage("a command is required", context);
    }
    const Action& action = actions.at(app.get_subcommands().front());
    if (edition != nullptr) {
        return perform(action,
                       {edition->lexicon(), edition->dictionary(), context.in, context.out, context.err});
    }
    return perform(action, context);
}

}  // namespace parlor::wordmonger::cli
