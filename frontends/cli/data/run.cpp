#include "cli/data/run.hpp"

#include <new>
#include <ostream>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "native/storage/data_folder.hpp"

namespace parlor::data::cli {
namespace {

int report_bad_usage(std::string_view cause, const Streams& streams) {
    streams.err << "parlor-data: " << cause << "\nTry parlor-data --help.\n";
    return exit_bad_usage;
}

int report(Result<void> result, const Streams& streams) {
    if (!streams.out.flush()) {
        result = fail("cannot write to standard output");
    }
    if (!result) {
        streams.err << "parlor-data: " << result.error().message << '\n';
        return exit_bad_input;
    }
    return exit_success;
}

}  // namespace

int run(const std::vector<std::string>& arguments, const Streams& streams) try {
    CLI::App app("Checks, exports and imports all that Parlor has stored", "parlor-data");
    app.set_version_flag("--version", fmt::format("parlor-data {}", version()));
    app.require_subcommand(0, 1);
    app.fallthrough();
    std::string folder_name;
    app.add_option("--data-dir", folder_name, "The folder of saves, scores and options, as for parlor")
        ->type_name("DIR");
    const CLI::App* check =
        app.add_subcommand("check", "Read every stored value, and list those that cannot be");
    const CLI::App* exporting = app.add_subcommand("export", "Print a backup file of everything");
    CLI::App* importing = app.add_subcommand("import", "Merge a backup file into the data");
    std::string file;
    importing->add_option("FILE", file, "The backup file, or - for standard input")->required();
    try {
        // CLI11 takes its arguments last first.
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version, streams.out, streams.err);
    } catch (const CLI::ParseError& error) {
        return report_bad_usage(error.what(), streams);
    }
    const auto folder =
        folder_name.empty() ? storage::default_data_folder() : std::filesystem::path(folder_name);
    if (check->parsed()) {
        return report(check_data(folder, streams), streams);
    }
    if (exporting->parsed()) {
        return report(export_data(folder, streams), streams);
    }
    if (importing->parsed()) {
        return report(import_data(folder, file, streams), streams);
    }
    return report_bad_usage("a command is required", streams);
} catch (const std::bad_alloc&) {
    return report(fail("there is not enough memory for so much data"), streams);
}

}  // namespace parlor::data::cli
