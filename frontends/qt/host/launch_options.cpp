#include "qt/host/launch_options.hpp"

#include <charconv>

#include <QFileInfo>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "text/catalogue.hpp"

namespace parlor::qt {
namespace {

constexpr int smallest_side = 272;
constexpr int largest_side = 16384;

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

QSize window_size(std::string_view text) {
    const auto cross = text.find_first_of("xX");
    const auto width = whole_number<int>(text.substr(0, cross));
    const auto height =
        cross == std::string_view::npos ? std::nullopt : whole_number<int>(text.substr(cross + 1));
    if (!width || !height) {
        throw CLI::ValidationError("--size", fmt::format("'{}' is not a size such as 390x780", text));
    }
    if (std::min(*width, *height) < smallest_side || std::max(*width, *height) > largest_side) {
        throw CLI::ValidationError(
            "--size", fmt::format("each side must be from {} to {}", smallest_side, largest_side));
    }
    return {*width, *height};
}

std::uint64_t seed_number(std::string_view text) {
    if (const auto seed = whole_number<std::uint64_t>(text)) {
        return *seed;
    }
    throw CLI::ValidationError("--seed", fmt::format("'{}' is not a whole number from 0 to 2^64 - 1", text));
}

std::vector<std::string> language_codes() {
    std::vector<std::string> codes;
    codes.reserve(text::languages.size());
    for (const text::Language& language : text::languages) {
        codes.emplace_back(language.code);
    }
    return codes;
}

}  // namespace

Result<LaunchOptions, int> parse_launch_options(int argc, const char* const* argv) {
    LaunchOptions options;
    CLI::App command("Parlor: WordMonger and Chess.", "parlor");
    const auto option = [&](const char* name, const char* value, const char* help, const auto& take) {
        return command.add_option_function<std::string>(name, take, help)->type_name(value);
    };
    const auto into = [](QString& member) {
        return [&member](const std::string& text) { member = QString::fromLocal8Bit(text); };
    };
    command.set_version_flag("--version", fmt::format("parlor {}", version()));
    option("--game", "NAME", "Open this game's menu", [&](const std::string& name) {
        options.launch.game = name;
    })->check(CLI::IsMember({"wordmonger", "chess"}));
    option("--data-dir", "DIR", "Keep saves, scores and options in this folder", into(options.data_folder));
    option("--seed", "N", "Make deals and the computer's choices repeat",
           [&](const std::string& text) { options.launch.seed = seed_number(text); });
    option("--size", "WxH", "The window's size, such as 390x780",
           [&](const std::string& text) { options.size = window_size(text); });
    option("--lang", "CODE", "The language, for this launch only", [&](const std::string& code) {
        options.launch.language = code;
    })->check(CLI::IsMember(language_codes()));
    option("FILE", "PGN", "A file of chess games to open", into(options.file));
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return refuse(command.exit(error) == 0 ? exit_success : exit_bad_usage);
    }
    if (!options.file.isEmpty() && !QFileInfo(options.file).isFile()) {
        fmt::print(stderr, "parlor: {}: there is no such file\n", options.file.toStdString());
        return refuse(exit_bad_input);
    }
    return options;
}

}  // namespace parlor::qt
