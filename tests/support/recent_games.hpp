#pragma once

#include <vector>

#include "chess/saves/forms.hpp"
#include "chess/saves/match_json.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// The finished matches that are kept apart from the results, newest first, without any that cannot be read.
inline std::vector<Save> recent_games(const storage::Store& store) {
    std::vector<Save> games;
    for (const auto& [name, text] : store.list(recent_collection)) {
        if (const auto save = decode_save(text); save && save->match.outcome()) {
            games.insert(games.begin(), *save);
        }
    }
    return games;
}

}  // namespace parlor::chess
