#include "wordmonger/saves/autosave.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/replay_file.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/load_value.hpp"

namespace parlor::wordmonger {
namespace {

Result<std::optional<Replay>, LoadError> load_replay(storage::Store& store, const storage::Key& key) {
    return load_value<Replay>(
        store, key, [](std::string_view text) { return decode_replay(text).map_error(form_error); });
}

/// The two are saved together, but can be parted when one is set aside or imported.
bool leads_to(const Replay& replay, const State& state) {
    return replay.seed == state.seed && replay.ticks == state.run.ticks && replay.points == state.run.points;
}

Session resume(storage::Store& store, Mode mode, State state) {
    Replay replay{.mode = state.mode};
    if (const auto stored = load_replay(store, mode_key(open_replay_collection, mode));
        stored && *stored && leads_to(**stored, state)) {
        replay = **stored;
    }
    const Edition* edition = find_edition(replay.lexicon_edition);
    return {std::move(state), edition != nullptr ? edition->lexicon() : english_lexicon(), std::move(replay)};
}

}  // namespace

storage::Changes autosave_changes(const Session& session) {
    const State& state = session.state();
    const storage::Key run = mode_key(run_collection, state.mode);
    const storage::Key open_replay = mode_key(open_replay_collection, state.mode);
    const std::string replay = encode_replay(session.replay());
    if (state.over) {
        return {{run, std::nullopt},
                {open_replay, std::nullopt},
                {mode_key(last_replay_collection, state.mode), replay}};
    }
    return {{run, encode(state)}, {open_replay, replay}};
}

Result<std::optional<Session>, LoadError> load_autosave(storage::Store& store, Mode mode) {
    return load_value<State>(store, mode_key(run_collection, mode), decode)
        .map([&](std::optional<State> state) {
            return state ? std::optional(resume(store, mode, std::move(*state))) : std::nullopt;
        });
}

Result<std::optional<Replay>, LoadError> load_last_replay(storage::Store& store, Mode mode) {
    return load_replay(store, mode_key(last_replay_collection, mode));
}

}  // namespace parlor::wordmonger
