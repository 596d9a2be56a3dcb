#include "wordmonger/play/replay_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <istream>

#include <nlohmann/json.hpp>

#include "base/checksum.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/json_fields.hpp"

namespace parlor::wordmonger {
namespace {

/// Version 1 has no `edition`: its lexicon is edition 1, named by its fingerprint alone. Nor has it
/// `language` or `family`.
constexpr storage::Form replay_form{"parlor-wordmonger-replay", 2, "replay", largest_replay_bytes / 1024};
/// A week of play, which takes some seconds to check.
constexpr int longest_replay_ticks = 7 * 24 * 60 * 60 * ticks_per_second;
/// More than 16 MiB of real play holds. A file of only the shortest commands would otherwise fill the memory.
constexpr std::size_t most_replay_commands = 1'500'000;
/// A replay has a dozen JSON values. This also bounds their nesting, which `dump` follows by recursion.
constexpr int most_replay_values = 1'000;

/// Any cell off the board is written as "--". That reads back as a cell off the board, which the rules
/// refuse.
std::string cell_text(Cell cell) {
    return cell.on_board() ? fmt::format("{}{}", cell.column, cell.row) : "--";
}

/// Such as "250w0333 310s1020 900e": the tick, then a word, a slide or the level's end. A word of the
/// player's own has an o for its w.
std::string commands_text(const std::vector<TimedCommand>& commands) {
    std::string text;
    for (const auto& [tick, command] : commands) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", tick);
        if (const auto* word = std::get_if<SubmitWord>(&command)) {
            text += (word->own ? 'o' : 'w') + cell_text(word->from) + cell_text(word->to);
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
    if (text[0] == 'w' || text[0] == 'o') {
        return TimedCommand{tick, SubmitWord{from, to, text[0] == 'o'}};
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

/// Of the members as they were stored, and not of the spacing, so that a change of line endings does no harm.
std::uint64_t checksum_of_members(nlohmann::json json) {
    json.erase("checksum");
    return checksum({json.dump()});
}

/// Whether the rules or the lexicon are a later release's, whose modes and commands may be unknown here.
std::optional<ReplayError> later_origin(const Replay& replay) {
    if (const int latest = latest_rules().version; replay.rules_version > latest) {
        return ReplayError{
            ReplayError::Kind::OtherRules,
            fmt::format("the replay is from a newer release: it was played under rules version {}, "
                        "and this one has up to {}",
                        replay.rules_version, latest)};
    }
    if (replay.lexicon_edition > latest_edition_number) {
        return ReplayError{
            ReplayError::Kind::OtherLexicon,
            fmt::format("the replay is from a newer release: it was played with lexicon edition {}, "
                        "and this one has up to {}",
                        replay.lexicon_edition, latest_edition_number)};
    }
    return std::nullopt;
}

void read_origin(const Field& root, Replay& replay) {
    replay.rules_version = root["rules"].number();
    replay.lexicon_edition = root["version"].number() == 1 ? 1 : root["edition"].number();
    replay.lexicon_fingerprint = hex_in(root["lexicon"]);
}

void read_play(const Field& root, Replay& replay) {
    replay.language = language_in(root);
    replay.for_family = root.has("family") && root["family"].flag();
    replay.mode = root["mode"].named<Mode>(mode_names);
    replay.seed = hex_in(root["seed"]);
    replay.ticks = root["ticks"].number(0, longest_replay_ticks);
    replay.points = root["score"].number();
    replay.commands = commands_in(root["commands"], replay.ticks);
    if (!root["lessons"].is_null()) {
        replay.lesson_commands = root["lessons"].number(0, static_cast<int>(replay.commands.size()));
    }
}

ReplayError replay_error(storage::FormError error) {
    const bool newer = error.kind == storage::FormError::Kind::NewerVersion;
    return {newer ? ReplayError::Kind::NewerFormat : ReplayError::Kind::Unreadable, std::move(error.message)};
}

}  // namespace

std::string encode_replay(const Replay& replay) {
    nlohmann::json json = blank_form(replay_form);
    json.update({
        {"rules", replay.rules_version},
        {"language", code(replay.language)},
        {"family", replay.for_family},
        {"edition", replay.lexicon_edition},
        {"lexicon", hex_text(replay.lexicon_fingerprint)},
        {"mode", name(replay.mode)},
        {"seed", hex_text(replay.seed)},
        {"lessons", replay.lesson_commands ? nlohmann::json(*replay.lesson_commands) : nlohmann::json()},
        {"commands", commands_text(replay.commands)},
        {"ticks", replay.ticks},
        {"score", replay.points},
    });
    json["checksum"] = hex_text(checksum_of_members(json));
    return json.dump(1) + '\n';
}

Result<Replay, ReplayError> decode_replay(std::string_view text) {
    if (text.size() > largest_replay_bytes) {
        return refuse(
            ReplayError{ReplayError::Kind::TooLarge, "the replay is larger than the limit of 16 MiB"});
    }
    // Parsed, the largest file full of small values would take hundreds of megabytes.
    if (std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }) >
        most_replay_values) {
        return refuse(
            ReplayError{ReplayError::Kind::Unreadable, "this is not a replay: it has far too many parts"});
    }
    Replay replay;
    const auto read = read_form(text, replay_form, [&](const Field& root) {
        read_origin(root, replay);
        if (!later_origin(replay)) {
            read_play(root, replay);
        }
        if (hex_in(root["checksum"]) != checksum_of_members(nlohmann::json::parse(text))) {
            throw storage::Damage("it has been altered since it was saved");
        }
    });
    if (!read) {
        return refuse(replay_error(read.error()));
    }
    if (const auto later = later_origin(replay)) {
        return refuse(*later);
    }
    return replay;
}

Result<Replay, ReplayError> read_replay(std::istream& in) {
    std::string text;
    std::array<char, 65536> block{};
    while (text.size() <= largest_replay_bytes && in.read(block.data(), block.size()).gcount() > 0) {
        text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    return decode_replay(text);
}

storage::FormError form_error(ReplayError error) {
    using Kind = storage::FormError::Kind;
    const bool damaged =
        error.kind == ReplayError::Kind::Unreadable || error.kind == ReplayError::Kind::TooLarge;
    return {damaged ? Kind::Damaged : Kind::NewerVersion, std::move(error.message)};
}

}  // namespace parlor::wordmonger
