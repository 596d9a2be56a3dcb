#include "wordmonger/saves/check_value.hpp"

#include "wordmonger/play/replay_file.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger {

Result<void, storage::FormError> check_value(const storage::Key& key, std::string_view text) {
    const auto discard = [](const auto& /*value*/) {};
    const std::string& collection = key.collection;
    if (collection == run_collection) {
        return decode(text).map(discard);
    }
    if (collection == open_replay_collection || collection == last_replay_collection) {
        return decode_replay(text).map_error(form_error).map(discard);
    }
    if (collection == scores_collection) {
        return ScoreTable::decode(text).map(discard);
    }
    if (collection == daily_collection) {
        return decode_daily_try(key.name, text).map(discard);
    }
    if (collection == words_collection) {
        return decode_book_entry(key.name, text).map(discard);
    }
    if (collection == power_collection) {
        return decode_power_readings(text).map(discard);
    }
    return {};
}

}  // namespace parlor::wordmonger
