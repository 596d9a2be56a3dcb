#include "chess/saves/autosave.hpp"

#include "chess/saves/forms.hpp"
#include "chess/saves/match_json.hpp"

namespace parlor::chess {

storage::Key autosave_key(Mode mode) {
    return {autosaves_collection, mode == Mode::SinglePlayer ? "single" : "two"};
}

storage::Changes autosave_changes(const Match& match, std::optional<Timestamp> time) {
    return {{autosave_key(match.terms().mode),
             match.outcome() ? std::nullopt : std::optional(encode_match(match, time))}};
}

Result<std::optional<Match>> load_autosave(const storage::Store& store, Mode mode) {
    const auto text = store.get(autosave_key(mode));
    if (!text) {
        return std::nullopt;
    }
    auto match = decode_match(*text);
    if (!match) {
        return refuse(match.error());
    }
    if (match->terms().mode != mode) {
        return fail("the saved game belongs to the other mode");
    }
    return match->outcome() ? std::nullopt : std::optional(std::move(*match));
}

}  // namespace parlor::chess
