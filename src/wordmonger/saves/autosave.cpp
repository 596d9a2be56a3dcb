#include "wordmonger/saves/autosave.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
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
    return replay.language == state.language && replay.seed == state.seed &&
           replay.ticks == state.run.ticks && replay.points == state.run.points;
}

/// The replay that leads to `state`, or one that lacks its beginning.
Replay replay_of(storage::Store& store, const storage::Key& key, const State& state) {
    const auto stored = load_replay(store, key);
    return stored && *stored && leads_to(**stored, state)
               ? **stored
               : Replay{.language = state.language, .mode = state.mode, .variant = state.variant};
}

}  // namespace

storage::Changes autosave_changes(const Session& session) {
    const State& state = session.state();
    const storage::Key run = mode_key(run_collection, state.mode, state.language);
    const storage::Key open_replay = mode_key(open_replay_collection, state.mode, state.language);
    const std::string replay = encode_replay(session.replay());
    if (state.over) {
        return {{run, std::nullopt},
                {open_replay, std::nullopt},
                {mode_key(last_replay_collection, state.mode, state.language), replay}};
    }
    return {{run, encode(state)}, {open_replay, replay}};
}

const Edition& SavedRun::edition() const {
    const Edition* own = find_edition(replay.lexicon_edition, state.language);
    return own != nullptr ? *own : latest_edition(state.language);
}

Session SavedRun::resume() const {
    return {state, edition().lexicon(replay.for_family), replay};
}

Result<std::optional<SavedRun>, LoadError> load_autosave(storage::Store& store, Mode mode,
                                                         WordLanguage language) {
    return load_value<State>(store, mode_key(run_collection, mode, language), decode)
        .map([&](const std::optional<State>& state) {
            const storage::Key replay_key = mode_key(open_replay_collection, mode, language);
            return state ? std::optional(SavedRun{*state, replay_of(store, replay_key, *state)})
                         : std::nullopt;
        });
}

Result<std::optional<Replay>, LoadError> load_last_replay(storage::Store& store, Mode mode,
                                                          WordLanguage language) {
    return load_replay(store, mode_key(last_replay_collection, mode, language));
}

}  // namespace parlor::wordmonger
