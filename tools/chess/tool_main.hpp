#pragma once

#include <iostream>
#include <string>
#include <type_traits>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/result.hpp"
#include "base/version.hpp"

namespace parlor::chess::tools {

/// The whole of a tool's `main`. `run` is given the subcommand's name, if there is one, and gives nothing, or
/// whether its checks passed.
template <class Settings, class Passed>
int tool_main(int argc, char** argv, const char* name, const char* about,
              void (&add_options)(CLI::App&, Settings&),
              Result<Passed> (&run)(const std::string& command, const Settings&)) try {
    CLI::App app(about, name);
    app.set_version_flag("--version", fmt::format("{} {}", name, version()));
    app.option_defaults()->always_capture_default();
    Settings settings;
    add_options(app, settings);
    app.require_subcommand(app.get_subcommands({}).empty() ? 0 : 1);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_bad_usage;
    }
    const auto commands = app.get_subcommands();
    const Result<Passed> passed = run(commands.empty() ? "" : commands.front()->get_name(), settings);
    if (!passed) {
        std::cerr << name << ": " << passed.error().message << '\n';
        return exit_bad_input;
    }
    if constexpr (std::is_void_v<Passed>) {
        return exit_success;
    } else {
        return *passed ? exit_success : exit_bad_input;
    }
} catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return exit_bad_input;
}

}  // namespace parlor::chess::tools
