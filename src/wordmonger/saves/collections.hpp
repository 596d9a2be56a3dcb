#pragma once

#include <string>

#include "store/store.hpp"
#include "wordmonger/lexicon/language.hpp"
#include "wordmonger/rules/mode.hpp"

namespace parlor::wordmonger {

// The names are those of release 0.1.0, and never change. The first four hold one value for each mode.
inline constexpr const char* run_collection = "wordmonger.autosaves";
/// The replay, so far, of the run in progress.
inline constexpr const char* open_replay_collection = "wordmonger.journals";
inline constexpr const char* last_replay_collection = "wordmonger.replays";
inline constexpr const char* scores_collection = "wordmonger.scores";
inline constexpr const char* daily_collection = "wordmonger.daily";
inline constexpr const char* words_collection = "wordmonger.words";
inline constexpr const char* power_collection = "wordmonger.power";

/// Stars, bests and totals.
inline constexpr const char* marks_collection = "wordmonger.marks";
/// The words that the player has added.
inline constexpr const char* own_words_collection = "wordmonger.own";

/// Each language has its own collections. English has the plain names, and the others add their codes.
inline std::string collection_in(WordLanguage language, const char* collection) {
    return language == WordLanguage::English ? collection : collection + ("." + std::string(code(language)));
}

inline storage::Key mode_key(const char* collection, Mode mode,
                             WordLanguage language = WordLanguage::English) {
    return {collection_in(language, collection), std::string(name(mode))};
}

}  // namespace parlor::wordmonger
