#pragma once

// Stored values for the tests of WordMonger's pages, with and without a window.

#include <fmt/format.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/rules/step.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/marks.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger::samples {

inline storage::Entries entries_of(std::initializer_list<storage::Changes> parts) {
    storage::Store store;
    for (const storage::Changes& part : parts) {
        store.commit(part);
    }
    return store.entries();
}

/// A whole classic run, by the simulated player whose runs are shortest.
inline const Replay& finished_replay() {
    static const Replay replay = simulate_run(PlayerKind::Swiper, 1, english_lexicon()).value().replay;
    return replay;
}

inline storage::Changes last_run(const Replay& replay = finished_replay()) {
    return {{mode_key(last_replay_collection, replay.mode), encode_replay(replay)}};
}

inline storage::Changes saved_run(const State& state) {
    return {{mode_key(run_collection, state.mode), encode(state)}};
}

/// A full classic table, from 10,000 down to 1,000. The latest entry is the last.
inline storage::Changes ten_scores() {
    ScoreTable table;
    for (int level = 10; level >= 1; --level) {
        table.add({level * 1000, level, "earlier", "zealot", 2000 + (level * 100), "2026-03-09"});
    }
    return score_changes(table, Mode::Classic);
}

/// A book in which each word ended a level, on a day of its own.
inline storage::Changes filled_book() {
    storage::Store store;
    WordBook book(store);
    State state;
    int day = 10;
    for (const char* word : {"geese", "glean", "who", "zealot", "cwm", "geese", "quoth", "piano", "amber"}) {
        WordAccepted accepted;
        accepted.word = word;
        accepted.score.points = ++day * 7 % 50;
        state.powers.word_thousandths = 600 + 110 * day + day % 3 * 200;
        book.note({accepted, LevelEnded{}}, state, fmt::format("2026-03-{}", day));
    }
    return book.take_changes();
}

/// Stars on every board before `board`, in every language.
inline storage::Changes journey_up_to(int board) {
    storage::Store store;
    for (const WordLanguage language : word_languages) {
        for (int passed = 1; passed < board; ++passed) {
            Marks(store, language).raise("stars/" + std::to_string(passed), {1 + passed % 3});
        }
    }
    return store.take_changes();
}

/// The words w000, w001 and so on, each of which ended a level with a word power of 2.5.
inline storage::Changes long_book(int words) {
    storage::Store store;
    WordBook book(store);
    State state;
    state.powers.word_thousandths = 2500;
    for (int index = 0; index < words; ++index) {
        WordAccepted accepted;
        accepted.word = fmt::format("{:03}", index);
        // Each digit becomes one of the letters A to J.
        for (char& digit : accepted.word) {
            digit = static_cast<char>(digit - '0' + 'a');
        }
        book.note({accepted, LevelEnded{}}, state, "2026-03-01");
    }
    return book.take_changes();
}

/// Counted from the noon at which every test starts.
inline Moment days_ago(int days) {
    return {std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + std::chrono::hours(12) -
            std::chrono::days(days)};
}

inline storage::Changes daily_begun(Moment moment) {
    const storage::Store empty;
    return DailyLog(empty).begin(moment);
}

/// A try that a bomb ended in level 2, with 1,200 points and 88.
inline storage::Changes daily_finished(Moment moment) {
    const storage::Store empty;
    DailyLog log(empty);
    log.begin(moment);
    State state = start_run(daily_seed(moment.date()), Mode::Daily).state;
    state.level = 2;
    state.run.points = 1288;
    state.run.words = 21;
    state.this_level.points = 88;
    state.over = true;
    Tile& bomb = state.board[{0, 0}].value();
    bomb.condition = Condition::Bomb;
    bomb.burnt_ticks = fuse_ticks;
    return log.note(state);
}

/// What a later release might store in this format.
inline std::string newer_value(std::string_view format) {
    return fmt::format(R"({{"format":"parlor-wordmonger-{}","version":99}})", format);
}

}  // namespace parlor::wordmonger::samples
