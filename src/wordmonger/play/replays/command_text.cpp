#include "wordmonger/play/replays/command_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace parlor::wordmonger {
namespace {

/// More than 16 MiB of real play holds. A file of only the shortest commands would otherwise fill the memory.
constexpr std::size_t most_replay_commands = 1'500'000;

/// The commands that name no cell.
constexpr std::array<std::pair<std::string_view, Command>, 3> plain_commands{
    {{"e", EndLevel{}}, {"q", EndRun{}}, {"u", Undo{}}}};

/// Any cell off the board is written as "--". That reads back as a cell off the board, which the rules
/// refuse.
std::string cell_text(Cell cell) {
    return cell.on_board() ? fmt::format("{}{}", cell.column, cell.row) : "--";
}

std::optional<TimedCommand> command_from(std::string_view text) {
    int tick = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tick);
    text.remove_prefix(end - text.data());
    if (error != std::errc()) {
        return std::nullopt;
    }
    for (const auto& [letter, command] : plain_commands) {
        if (text == letter) {
            return TimedCommand{tick, command};
        }
    }
    if (text.size() != 5 || text.find_first_not_of("0123456-", 1) != std::string_view::npos) {
        return std::nullopt;
    }
    const Cell from{text[1] - '0', text[2] - '0'};
    const Cell to{text[3] - '0', text[4] - '0'};
    if (text[0] == 'w' || text[0] == 'o') {
        return TimedCommand{tick, SubmitWord{from, to, text[0] == 'o'}};
    }
    return text[0] == 's' ? std::optional(TimedCommand{tick, SlideTile{from, to}}) : std::nullopt;
}

}  // namespace

std::string commands_text(std::span<const TimedCommand> commands) {
    std::string text;
    for (const auto& [tick, command] : commands) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", tick);
        if (const auto* word = std::get_if<SubmitWord>(&command)) {
            text += (word->own ? 'o' : 'w') + cell_text(word->from) + cell_text(word->to);
        } else if (const auto* slide = std::get_if<SlideTile>(&command)) {
            text += 's' + cell_text(slide->from) + cell_text(slide->to);
        } else {
            text += std::ranges::find(plain_commands, command, &std::pair<std::string_view, Command>::second)
                        ->first;
        }
    }
    return text;
}

Result<std::vector<TimedCommand>> parse_commands(std::string_view text, int last_tick) {
    std::vector<TimedCommand> commands;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        const auto command = command_from(text.substr(start, end - start));
        const int earliest = commands.empty() ? 0 : commands.back().tick;
        if (!command || command->tick < earliest || command->tick > last_tick) {
            return fail("number {} is malformed or out of order", commands.size() + 1);
        }
        if (commands.size() == most_replay_commands) {
            return fail("there are more than the limit of 1,500,000");
        }
        commands.push_back(*command);
        start = end + 1;
    }
    return commands;
}

}  // namespace parlor::wordmonger
