#include "wordmonger/play/replays/replay.hpp"

#include "wordmonger/play/tutorial.hpp"

namespace parlor::wordmonger {

Replay Replay::begin(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon,
                     const Rules& rules) {
    return {.rules_version = rules.version,
            .language = lexicon.language(),
            .lexicon_edition = lexicon.edition(),
            .lexicon_fingerprint = lexicon.fingerprint(),
            .for_family = lexicon.is_for_family(),
            .mode = mode,
            .seed = seed,
            .lesson_commands = tutorial ? std::optional(0) : std::nullopt};
}

State Replay::first_state(const Rules& rules) const {
    State state = start_run(seed, mode, rules, language, variant).state;
    return lesson_commands && state.played_as() == Mode::Classic ? rig_for_tutorial(std::move(state)) : state;
}

}  // namespace parlor::wordmonger
