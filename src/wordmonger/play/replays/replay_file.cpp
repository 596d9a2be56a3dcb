#include "wordmonger/play/replays/replay_file.hpp"

#include <algorithm>
#include <array>
#include <istream>

#include <nlohmann/json.hpp>

#include "base/checksum.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/replays/command_text.hpp"
#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/play/replays/variant_json.hpp"

namespace parlor::wordmonger {
namespace {

/// Version 1 has no `edition`: its lexicon is edition 1, named by its fingerprint alone. Nor has it
/// `language`, `family` or `variant`.
constexpr storage::Form replay_form{"parlor-wordmonger-replay", 2, "replay", largest_replay_bytes / 1024};
/// A week of play, which takes some seconds to check.
constexpr int longest_replay_ticks = 7 * 24 * 60 * 60 * ticks_per_second;
/// A replay has a dozen JSON values. This also bounds their nesting, which `dump` follows by recursion.
constexpr int most_replay_values = 1'000;

std::vector<TimedCommand> commands_in(const Field& field, int last_tick) {
    auto commands = parse_commands(field.text(), last_tick);
    if (!commands) {
        field.reject(commands.error().message);
    }
    return std::move(*commands);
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
    replay.variant = variant_in(root, replay.mode);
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
        {"variant", variant_json(replay.variant)},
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
