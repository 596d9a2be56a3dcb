#include <algorithm>
#include <set>
#include <tuple>

#include "app/data/collections.hpp"
#include "store/set_aside.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/saves/check_value.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/marks.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::data {
namespace {

using storage::Clash;

/// Two saves of one run keep the later. Another run waits until the mode has no run in progress.
void settle_progress(const Clash& clash, bool is_same_run, bool theirs_is_later) {
    if (!is_same_run) {
        clash.keep_theirs_for_later();
    } else if (theirs_is_later) {
        clash.take_theirs();
    } else {
        clash.keep_ours();
    }
}

void settle_runs(const Clash& clash) {
    const auto ours = wordmonger::decode(clash.ours).value();
    const auto theirs = wordmonger::decode(clash.theirs).value();
    settle_progress(clash, ours.seed == theirs.seed, theirs.run.ticks > ours.run.ticks);
}

void settle_open_replays(const Clash& clash) {
    const auto ours = wordmonger::decode_replay(clash.ours).value();
    const auto theirs = wordmonger::decode_replay(clash.theirs).value();
    settle_progress(clash, ours.seed == theirs.seed, theirs.ticks > ours.ticks);
}

void settle_scores(const Clash& clash) {
    std::optional<storage::FormError> bad_row;
    const auto ours = wordmonger::ScoreTable::decode(clash.ours, &bad_row).value();
    const auto theirs = wordmonger::ScoreTable::decode(clash.theirs, &bad_row).value();
    wordmonger::ScoreTable united = ours;
    united.unite(theirs);
    if (united != ours) {
        clash.store.put(clash.key, united.encode());
    }
    const auto keep_unless_whole = [&](const wordmonger::ScoreTable& table, const std::string& value) {
        if (bad_row || !std::ranges::all_of(table.entries(), [&](const wordmonger::ScoreEntry& entry) {
                return std::ranges::count(united.entries(), entry) >=
                       std::ranges::count(table.entries(), entry);
            })) {
            keep_aside(clash.store, storage::superseded_collection, clash.key, value);
        }
    };
    keep_unless_whole(ours, clash.ours);
    keep_unless_whole(theirs, clash.theirs);
}

/// A finished try beats an unfinished one, and then the day's first try stands.
void settle_daily_tries(const Clash& clash) {
    const auto rank_of = [&](std::string_view value) {
        const auto day = wordmonger::decode_daily_try(clash.key.name, value).value();
        return std::tuple(day.finished, -day.started.time.time_since_epoch(), day.points());
    };
    settle_progress(clash, /*is_same_run=*/true, rank_of(clash.theirs) > rank_of(clash.ours));
}

/// The larger count, as the two sides may have counted the same plays.
void settle_words(const Clash& clash) {
    const auto ours = wordmonger::decode_book_entry(clash.key.name, clash.ours).value();
    const auto theirs = wordmonger::decode_book_entry(clash.key.name, clash.theirs).value();
    const wordmonger::BookEntry both{ours.word, std::max(ours.count, theirs.count),
                                     std::max(ours.best_points, theirs.best_points)};
    if (both != ours) {
        clash.store.put(clash.key, encode_book_entry(both));
    }
}

/// The higher, as the two sides may have counted the same play.
void settle_marks(const Clash& clash) {
    if (wordmonger::decode_mark(clash.theirs)->value > wordmonger::decode_mark(clash.ours)->value) {
        clash.store.put(clash.key, clash.theirs);
    }
}

/// Ours, and then the readings that only they have.
void settle_powers(const Clash& clash) {
    const std::vector<int> ours = wordmonger::decode_power_readings(clash.ours).value();
    const std::vector<int> theirs = wordmonger::decode_power_readings(clash.theirs).value();
    std::multiset<int> unmatched(ours.begin(), ours.end());
    std::vector<int> both = ours;
    for (const int reading : theirs) {
        if (unmatched.extract(reading).empty()) {
            both.push_back(reading);
        }
    }
    if (both != ours) {
        clash.store.put(clash.key, wordmonger::encode_power_readings(both));
    }
}

}  // namespace

std::vector<storage::Collection> wordmonger_collections() {
    using namespace wordmonger;
    const auto read = [](const storage::Key& key, std::string_view value) {
        return check_value(key, value).map_error(storage::plain_error);
    };
    // Later rules or a later lexicon make a value newer too, so its form's version is not enough.
    const auto is_newer = [](const storage::Key& key, std::string_view value) {
        const auto checked = check_value(key, value);
        return !checked && checked.error().kind == storage::FormError::Kind::NewerVersion;
    };
    // A collection does not own its name.
    static std::set<std::string> names;
    std::vector<storage::Collection> all;
    for (const WordLanguage language : word_languages) {
        const auto in = [language](const char* collection) -> std::string_view {
            return *names.insert(collection_in(language, collection)).first;
        };
        all.insert(all.end(), {
                                  {in(run_collection), read, is_newer, settle_runs},
                                  {in(open_replay_collection), read, is_newer, settle_open_replays},
                                  {in(last_replay_collection), read, is_newer},
                                  {in(scores_collection), read, is_newer, settle_scores},
                                  {in(daily_collection), read, is_newer, settle_daily_tries},
                                  {in(words_collection), read, is_newer, settle_words},
                                  {in(power_collection), read, is_newer, settle_powers},
                                  {in(own_words_collection), read, is_newer},
                                  {in(marks_collection), read, is_newer, settle_marks},
                              });
    }
    return all;
}

}  // namespace parlor::data
