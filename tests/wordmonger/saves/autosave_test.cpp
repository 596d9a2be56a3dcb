#include "wordmonger/saves/autosave.hpp"

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/saves/check_value.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger {
namespace {

class Autosave : public ::testing::Test {
protected:
    Autosave() {
        session_.play(SlideTile{{0, 6}, {3, 6}});
        session_.advance(100);
        store_.commit(autosave_changes(session_));
    }

    storage::Store store_;
    Session session_ = start_session(Mode::Classic, 5, /*tutorial=*/false, english_lexicon());
};

TEST_F(Autosave, ResumesTheRunWithItsReplay) {
    const Session resumed = load_autosave(store_, Mode::Classic).value().value().resume();
    EXPECT_EQ(resumed.state(), session_.state());
    EXPECT_EQ(resumed.replay(), session_.replay());
    EXPECT_FALSE(load_autosave(store_, Mode::Relaxed).value());
    EXPECT_FALSE(load_last_replay(store_, Mode::Classic).value());
}

TEST_F(Autosave, AFinishedRunLeavesOnlyItsReplay) {
    State over = session_.state();
    over.over = true;
    store_.commit(autosave_changes(Session(over, english_lexicon(), session_.replay())));
    EXPECT_EQ(store_.entries().size(), 1U);
    EXPECT_EQ(load_last_replay(store_, Mode::Classic).value(), session_.replay());
}

TEST_F(Autosave, ADamagedRunIsSetAside) {
    store_.put({"wordmonger.autosaves", "classic"}, "{");
    EXPECT_FALSE(load_autosave(store_, Mode::Classic));
    EXPECT_EQ(store_.list("set-aside").size(), 1U);
    EXPECT_FALSE(load_autosave(store_, Mode::Classic).value());
}

TEST_F(Autosave, ARunGoesOnWithoutAReplayThatIsDamagedOrAnothers) {
    const storage::Key key{"wordmonger.journals", "classic"};
    const Session other = start_session(Mode::Classic, 6, /*tutorial=*/false, english_lexicon());
    for (const std::string& text : {std::string("{"), autosave_changes(other).at(key).value()}) {
        store_.put(key, text);
        const Session resumed = load_autosave(store_, Mode::Classic).value().value().resume();
        EXPECT_EQ(resumed.state(), session_.state());
        EXPECT_FALSE(start_playback(resumed.replay()));
    }
}

storage::Entries newer_values() {
    const auto newer = [](const char* form) {
        return fmt::format(R"({{"format":"parlor-wordmonger-{}","version":99}})", form);
    };
    return {{{"wordmonger.autosaves", "classic"}, newer("run")},
            {{"wordmonger.journals", "classic"}, newer("replay")},
            {{"wordmonger.replays", "classic"}, newer("replay")},
            {{"wordmonger.scores", "classic"}, newer("scores")},
            {{"wordmonger.daily", "2027-03-08"}, newer("daily")},
            {{"wordmonger.words", "cat"}, newer("book")},
            {{"wordmonger.power", "2027-03-08"}, newer("book")}};
}

bool is_newer_value(const storage::Key& key, std::string_view text) {
    const auto checked = check_value(key, text);
    return !checked && checked.error().kind == LoadError::Kind::NewerVersion;
}

TEST(NewerValues, AreToldFromDamageInEveryCollection) {
    for (const auto& [key, text] : newer_values()) {
        EXPECT_TRUE(is_newer_value(key, text)) << key.collection;
        EXPECT_FALSE(check_value(key, "{") || is_newer_value(key, "{")) << key.collection;
    }
}

TEST(NewerValues, AreNotMovedByLoading) {
    storage::Store store(newer_values());
    EXPECT_FALSE(load_autosave(store, Mode::Classic));
    EXPECT_FALSE(load_last_replay(store, Mode::Classic));
    EXPECT_TRUE(load_scores(store, Mode::Classic).error);
    EXPECT_TRUE(DailyLog(store).tried(Date(std::chrono::year(2027) / 3 / 8)));
    WordBook book(store);
    EXPECT_TRUE(book.entries().empty() && book.readings().empty());
    EXPECT_EQ(store.entries(), newer_values());
}

TEST(NewerValues, OutlastARunThatIsSavedBesideThem) {
    storage::Store store(newer_values());
    store.protect(is_newer_value);
    const Session session = start_session(Mode::Classic, 5, /*tutorial=*/false, english_lexicon());
    store.commit(autosave_changes(session));
    EXPECT_EQ(load_autosave(store, Mode::Classic).value().value().state, session.state());

    State over = session.state();
    over.over = true;
    over.powers.word_thousandths = 1500;
    WordAccepted played;
    played.word = "cat";
    WordBook book(store);
    book.note({played}, over, "2027-03-08");
    store.commit(book.take_changes());
    store.commit(autosave_changes(Session(over, english_lexicon())));
    store.commit(score_changes(ScoreTable(), Mode::Classic));
    for (const auto& [key, text] : newer_values()) {
        EXPECT_EQ(store.entries().at(key), text) << key.collection;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
