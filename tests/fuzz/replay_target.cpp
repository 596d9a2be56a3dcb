#include <sstream>

#include <nlohmann/json.hpp>

#include "base/checksum.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::fuzz {
namespace {

using wordmonger::Replay;

/// `text` with the checksum that its content calls for. Without this no change would get past the reader.
std::string resealed(std::string_view text) {
    auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (!json.is_object() || !std::ranges::all_of(json, &nlohmann::json::is_primitive)) {
        return std::string(text);
    }
    json.erase("checksum");
    const std::uint64_t sum = checksum({json.dump()});
    json["checksum"] = fmt::format("{:016x}", sum);
    return json.dump();
}

/// Plays the replay's moves, whatever score it claims. What they give must be a run that can be kept.
void check_playback(const Replay& replay) {
    constexpr int most_steps = 60 * wordmonger::ticks_per_second;
    const wordmonger::Lexicon& lexicon = wordmonger::english_lexicon();
    wordmonger::Session session =
        start_session(replay.mode, replay.seed, replay.lesson_commands.has_value(), lexicon);
    wordmonger::Playhead playhead(replay);
    for (int steps = 0; steps < most_steps && !playhead.finished(session); ++steps) {
        playhead.step(session);
    }
    const auto state = wordmonger::decode(encode(session.state()));
    require(state && *state == session.state(), "a replayed run can be saved",
            state ? "" : state.error().message);
    const auto summary = check_replay(session.replay());
    require(summary.has_value(), "a run's own replay gives its score",
            summary ? "" : summary.error().message);
}

}  // namespace

bool fuzz_replay(std::string_view input) {
    std::istringstream in{std::string(input)};
    const auto as_given = wordmonger::read_replay(in);
    const auto replay = wordmonger::decode_replay(resealed(input));
    if (!replay) {
        return refused(as_given ? replay.error().message : as_given.error().message);
    }
    require(!as_given || *as_given == *replay, "the checksum is of the content");
    const auto again = wordmonger::decode_replay(encode_replay(*replay));
    require(again && *again == *replay, "a replay reads back the same");
    check_playback(*replay);
    return true;
}

}  // namespace parlor::fuzz
