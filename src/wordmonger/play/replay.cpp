#include "wordmonger/play/replay.hpp"

#include "wordmonger/play/tutorial.hpp"

namespace parlor::wordmonger {

Replay Replay::begin(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon,
                     const Rules& rules) {
    return {.rules_version = rules.version,
            .lexicon_edition = lexicon.edition(),
            .lexicon_fingerprint = lexicon.fingerprint(),
            .mode = mode,
            .seed = seed,
            .lesson_commands = tutorial ? std::optional(0) : std::nullopt};
}

State Replay::first_state(const Rules& rules) const {
    return lesson_commands ? tutorial_start(seed, rules) : start_run(seed, mode, rules).state;
}

}  // namespace parlor::wordmonger
