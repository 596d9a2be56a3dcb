#pragma once

#include "store/store.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/simulation.hpp"

namespace parlor::wordmonger {

/// A whole classic run, by the simulated player whose runs are shortest.
inline Journal finished_journal() {
    return simulate_run(PlayerKind::Swiper, 1, english_lexicon()).value().journal;
}

inline storage::Changes with_last_run(const Journal& journal) {
    return {{{"wordmonger.replays", "classic"}, encode_journal(journal)}};
}

}  // namespace parlor::wordmonger
