#include <filesystem>
#include <fstream>
#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"

namespace parlor::wordmonger::cli {
namespace {

Result<void> check_replay_file(const std::string& path, const Context& context) {
    std::ifstream file;
    if (path != "-") {
        std::error_code ignored;
        file.open(path, std::ios::binary);
        if (!file || std::filesystem::is_directory(path, ignored)) {
            return fail("{}: {}", path,
                        std::filesystem::exists(path, ignored) ? "cannot be read as a file"
                                                               : "there is no such file");
        }
    }
    const auto summary = read_replay(path == "-" ? context.in : file).and_then([](const Replay& replay) {
        return check_replay(replay);
    });
    if (!summary) {
        return fail("{}: {}", path, summary.error().message);
    }
    context.out << json_line(*summary) << '\n';
    return {};
}

}  // namespace

Action declare_replay(CLI::App& command) {
    const auto path = std::make_shared<std::string>();
    command.add_option("FILE", *path, "A replay file, or - for standard input")->required();
    return [path](const Context& context) { return check_replay_file(*path, context); };
}

}  // namespace parlor::wordmonger::cli
