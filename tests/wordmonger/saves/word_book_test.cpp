#include "wordmonger/saves/word_book.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace parlor::wordmonger {
namespace {

class Book : public ::testing::Test {
protected:
    void play(const std::string& word, int points) {
        WordAccepted accepted;
        accepted.word = word;
        accepted.score.points = points;
        book.note({accepted}, state, "2026-03-01");
    }

    storage::Store store;
    WordBook book{store};
    State state;
};

TEST_F(Book, CountsEachWordAndKeepsItsBestScoreInOneEntry) {
    play("zebra", 40);
    play("cat", 5);
    play("zebra", 90);
    store.commit(book.take_changes());
    play("zebra", 20);
    const storage::Changes changes = book.take_changes();
    EXPECT_EQ(changes.size(), 1U);
    store.commit(changes);
    EXPECT_EQ(WordBook(store).entries(), (std::vector<BookEntry>{{"cat", 1, 5}, {"zebra", 3, 90}}));
}

TEST_F(Book, ReadsWordPowerWhenALevelOrTheRunEnds) {
    book.note({LevelEnded{}}, state, "2026-03-01");
    state.powers.word_thousandths = 2100;
    play("cat", 5);
    book.note({LevelEnded{}}, state, "2026-03-01");
    state.powers.word_thousandths = 2500;
    state.over = true;
    book.note({LevelEnded{}}, state, "2026-03-02");
    book.note({}, state, "2026-03-02");
    store.commit(book.take_changes());
    EXPECT_EQ(book.readings(), (std::vector<PowerReading>{{"2026-03-01", 2100}, {"2026-03-02", 2500}}));
}

TEST_F(Book, SetsADamagedEntryAsideAndKeepsTheRest) {
    play("cat", 5);
    store.commit(book.take_changes());
    store.put({"wordmonger.words", "dog"}, "{");
    EXPECT_EQ(book.entries(), (std::vector<BookEntry>{{"cat", 1, 5}}));
    EXPECT_THAT(book.load_error().value().message, ::testing::HasSubstr("word book entry"));
    EXPECT_EQ(store.list("set-aside").size(), 1U);
}

TEST(BookCsv, QuotesItsFieldsAndNeverWritesAFormula) {
    const auto bytes = pack_dictionary({{"cats", {"cat", {{PartOfSpeech::Noun, R"(a "pet", often)"}}}}});
    const std::vector<BookEntry> entries{{"cats", 2, 12}, {"=1+1", 1, 3}};
    EXPECT_EQ(word_book_csv(entries, Dictionary(bytes)),
              "word,count,best score,part of speech,definition\r\n"
              "cats,2,12,noun,\"cat: a \"\"pet\"\", often\"\r\n'=1+1,1,3,,\r\n");
    for (const char* formula : {"+1", "-1", "@SUM(A1)"}) {
        EXPECT_EQ(csv_field(formula), std::string("'") + formula);
    }
}

}  // namespace
}  // namespace parlor::wordmonger
