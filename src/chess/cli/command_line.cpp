#include "chess/cli/command_line.hpp"

#include <algorithm>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "chess/cli/uci_session.hpp"

namespace parlor::chess {

int run_command_line(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                     std::ostream& err) {
    CLI::App app("Parlor's chess engine. With no arguments it speaks UCI on standard input and output.",
                 "parlor-chess");
    app.set_version_flag("--version", fmt::format("parlor-chess {}", version()));
    app.footer("Example:\n  printf 'position startpos moves e2e4\\ngo depth 5\\n' | parlor-chess");
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? exit_success : exit_bad_usage;
    }

    UciSession(out, std::random_device{}()).run(in);
    return exit_success;
}

}  // namespace parlor::chess
