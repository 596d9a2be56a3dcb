#include "wordmonger/play/journal.hpp"

#include <algorithm>
#include <charconv>

#include <nlohmann/json.hpp>

#include "base/checksum.hpp"
#include "wordmonger/play/json_fields.hpp"
#include "wordmonger/play/tutorial.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form replay_form{"parlor-wordmonger-replay", 1, "replay", largest_replay_bytes / 1024};
/// A week of play, which takes some seconds to check.
constexpr int longest_replay_ticks = 7 * 24 * 60 * 60 * ticks_per_second;
/// More than the largest file holds of real play. Terser ones would fill the memory.
constexpr std::size_t most_replay_commands = 1'500'000;

/// A cell off the board is written as "-", and read as one that is refused just the same.
std::string cell_text(Cell cell) {
    return cell.on_board() ? fmt::format("{}{}", cell.column, cell.row) : "--";
}

/// Such as "250w0333 310s1020 900e": the tick, then a word, a slide or the level's end.
std::string commands_text(const std::vector<TimedCommand>& commands) {
    std::string text;
    for (const auto& [tick, command] : commands) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", tick);
        if (const auto* word = std::get_if<SubmitWord>(&command)) {
            text += 'w' + cell_text(word->from) + cell_text(word->to);
        } else if (const auto* slide = std::get_if<SlideTile>(&command)) {
            text += 's' + cell_text(slide->from) + cell_text(slide->to);
        } else {
            text += 'e';
        }
    }
    return text;
}

std::optional<TimedCommand> command_from(std::string_view text) {
    int tick = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tick);
    text.remove_prefix(end - text.data());
    if (error != std::errc()) {
        return std::nullopt;
    }
    if (text == "e") {
        return TimedCommand{tick, EndLevel{}};
    }
    if (text.size() != 5 || text.find_first_not_of("0123456-", 1) != std::string_view::npos) {
        return std::nullopt;
    }
    const Cell from{text[1] - '0', text[2] - '0'};
    const Cell to{text[3] - '0', text[4] - '0'};
    if (text[0] == 'w') {
        return TimedCommand{tick, SubmitWord{from, to}};
    }
    return text[0] == 's' ? std::optional(TimedCommand{tick, SlideTile{from, to}}) : std::nullopt;
}

std::vector<TimedCommand> commands_in(const Field& field, int last_tick) {
    const std::string text = field.text();
    std::vector<TimedCommand> commands;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        const auto command = command_from(std::string_view(text).substr(start, end - start));
        const int earliest = commands.empty() ? 0 : commands.back().tick;
        if (!command || command->tick < earliest || command->tick > last_tick) {
            field.reject(fmt::format("number {} is malformed or out of order", commands.size() + 1));
        }
        if (commands.size() == most_replay_commands) {
            field.reject("there are more than the limit of 1,500,000");
        }
        commands.push_back(*command);
        start = end + 1;
    }
    return commands;
}

/// Large numbers are text, because many JSON tools would round them.
std::string hex_text(std::uint64_t number) {
    return fmt::format("{:016x}", number);
}

std::uint64_t hex_in(const Field& field) {
    const std::string text = field.text();
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, 16);
    field.expect(hex_text(number) == text, "16 hexadecimal digits");
    return number;
}

nlohmann::json journal_json(const Journal& journal) {
    nlohmann::json json = blank_form(replay_form);
    json.update({
        {"rules", journal.rules},
        {"lexicon", hex_text(journal.lexicon)},
        {"mode", name(journal.mode)},
        {"seed", hex_text(journal.seed)},
        {"lessons", journal.lesson_commands ? nlohmann::json(*journal.lesson_commands) : nlohmann::json()},
        {"commands", commands_text(journal.commands)},
        {"ticks", journal.ticks},
        {"score", journal.points},
    });
    return json;
}

}  // namespace

Journal Journal::begin(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon) {
    return {.rules = rules_version,
            .lexicon = lexicon.fingerprint(),
            .mode = mode,
            .seed = seed,
            .lesson_commands = tutorial ? std::optional(0) : std::nullopt};
}

State Journal::first_state() const {
    return lesson_commands ? tutorial_start(seed) : start_run(seed, mode).state;
}

std::string encode_journal(const Journal& journal) {
    nlohmann::json json = journal_json(journal);
    json["checksum"] = hex_text(checksum({json.dump()}));
    return json.dump(1) + '\n';
}

Result<Journal> decode_journal(std::string_view text) {
    // Parsed, the largest file full of small values would take hundreds of megabytes.
    constexpr int most_values = 10'000;
    if (std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }) > most_values) {
        return fail("this is not a replay: it has far too many parts");
    }
    Journal journal;
    const auto read = read_form(text, replay_form, [&journal](const Field& root) {
        journal.rules = root["rules"].number();
        journal.lexicon = hex_in(root["lexicon"]);
        journal.mode = root["mode"].named<Mode>(mode_names);
        journal.seed = hex_in(root["seed"]);
        journal.ticks = root["ticks"].number(0, longest_replay_ticks);
        journal.points = root["score"].number();
        journal.commands = commands_in(root["commands"], journal.ticks);
        if (!root["lessons"].is_null()) {
            journal.lesson_commands = root["lessons"].number(0, static_cast<int>(journal.commands.size()));
        }
        // Of the content and not of the bytes, so that a change of line endings does no harm.
        if (hex_in(root["checksum"]) != checksum({journal_json(journal).dump()})) {
            throw storage::Damage("it has been altered since it was saved");
        }
    });
    return read.map_error(storage::plain_error).map([&journal] { return std::move(journal); });
}

}  // namespace parlor::wordmonger
