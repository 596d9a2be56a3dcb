#include "wordmonger/saves/check_value.hpp"

#include <algorithm>

#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/marks.hpp"
#include "wordmonger/saves/own_words.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger {

Result<void, storage::FormError> check_value(const storage::Key& key, std::string_view text) {
    const auto discard = [](const auto& /*value*/) {};
    const auto is = [&key](const char* collection) {
        return std::ranges::any_of(word_languages, [&](WordLanguage language) {
            return key.collection == collection_in(language, collection);
        });
    };
    if (is(run_collection)) {
        return decode(text).map(discard);
    }
    if (is(open_replay_collection) || is(last_replay_collection)) {
        return decode_replay(text).map_error(form_error).map(discard);
    }
    if (is(scores_collection)) {
        return ScoreTable::decode(text).map(discard);
    }
    if (is(daily_collection)) {
        return decode_daily_try(key.name, text).map(discard);
    }
    if (is(words_collection)) {
        return decode_book_entry(key.name, text).map(discard);
    }
    if (is(power_collection)) {
        return decode_power_readings(text).map(discard);
    }
    if (is(marks_collection)) {
        return decode_mark(text).map(discard);
    }
    if (is(own_words_collection)) {
        return decode_own_word(key.name, text).map(discard);
    }
    return {};
}

}  // namespace parlor::wordmonger
