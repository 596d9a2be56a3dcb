#include <map>

#include "fuzz/checks.hpp"
#include "fuzz/saves.hpp"
#include "fuzz/targets.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/play/solver.hpp"
#include "wordmonger/rules/step.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::fuzz {
namespace {

namespace words = wordmonger;

/// A count that stood at its form's ceiling, far beyond any real run, may pass it.
void check_played_run(const words::State& state) {
    const auto again = words::decode(encode(state));
    const std::string cause = again ? "" : again.error().message;
    require(again ? *again == state : cause.ends_with("0000"), "a run that is played on reads back", cause);
}

bool check_run(storage::Store& store, const storage::Key& key) {
    const auto state = words::decode(*store.get(key));
    if (!state) {
        return refused(state.error().message);
    }
    const auto again = words::decode(encode(*state));
    require(again && *again == *state, "a run reads back the same");
    words::Session session(*state, words::english_lexicon());
    session.leave_tutorial();
    session.play(words::SlideTile{{2, 6}, {4, 6}});
    if (const auto offers = readable_words(session.state(), session.lexicon()); !offers.empty()) {
        session.play(offers.front().submit);
    }
    session.play(words::SubmitWord{{0, 6}, {3, 6}});
    session.advance(words::ticks_per_second);
    check_played_run(session.state());
    session.play(words::EndLevel{});
    check_played_run(session.state());
    return true;
}

bool check_stored_replay(storage::Store& store, const storage::Key& key) {
    return fuzz_replay(*store.get(key));
}

bool check_scores(storage::Store& store, const storage::Key& key) {
    auto table = words::ScoreTable::decode(*store.get(key));
    if (!table) {
        return refused(table.error().message);
    }
    const auto reads_back = [&table] {
        const auto again = words::ScoreTable::decode(table->encode());
        return again && *again == *table;
    };
    require(reads_back(), "scores read back the same");
    table->add({.points = 500, .date = "2026-03-01"});
    table->rename_latest("Zoë");
    require(reads_back(), "scores read back with another entry");
    return true;
}

bool check_daily(storage::Store& store, const storage::Key& /*key*/) {
    const words::Moment now{std::chrono::sys_days(std::chrono::year(2026) / 3 / 2)};
    words::DailyLog log(store);
    const int best = log.best_streak();
    require(log.streak(now) <= best, "no streak is longer than the best");
    store.commit(log.begin(now));
    store.commit(log.note(words::start_run(words::daily_seed(now.date()), words::Mode::Daily).state));
    const auto today = words::DailyLog(store).on(now.date());
    require(today && today->level_points == log.on(now.date())->level_points, "a daily try reads back");
    return best > 0;
}

bool check_word_book(storage::Store& store, const storage::Key& key) {
    words::WordBook book(store);
    const std::vector<words::BookEntry> entries = book.entries();
    const std::size_t readings = book.readings().size();
    require(
        std::ranges::count(word_book_csv(entries, words::english_dictionary()), '\n') > std::ssize(entries),
        "the book exports a row for each word");
    if (book.load_error()) {
        return refused(book.load_error()->message);
    }
    words::WordAccepted played;
    played.word = key.name;
    words::State ended;
    ended.over = true;
    ended.powers.word_thousandths = 1500;
    book.note({played}, ended, key.name);
    store.commit(book.take_changes());
    require(book.readings().size() == readings + 1, "the book can be added to");
    return true;
}

}  // namespace

bool check_wordmonger_entry(storage::Store& store, const storage::Key& key) {
    static const std::map<std::string, bool (*)(storage::Store&, const storage::Key&)> checks{
        {"wordmonger.autosaves", check_run},         {"wordmonger.journals", check_stored_replay},
        {"wordmonger.replays", check_stored_replay}, {"wordmonger.scores", check_scores},
        {"wordmonger.daily", check_daily},           {"wordmonger.words", check_word_book},
        {"wordmonger.power", check_word_book},
    };
    const auto check = checks.find(key.collection);
    return check != checks.end() && check->second(store, key);
}

}  // namespace parlor::fuzz
