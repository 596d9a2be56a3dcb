#include "wordmonger/saves/word_book.hpp"

#include <QFile>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

/// A book in which each word ended a level, on a day of its own.
storage::Changes filled_book() {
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

QString first_book_word(const Table& app) {
    const auto* model = app.item("bookWords").property("model").value<QAbstractItemModel*>();
    return model->index(0, 0).data(model->roleNames().key("word")).toString();
}

TEST(WordBookPage, SaysSoWhenItIsEmpty) {
    Table app;
    app.click("wordBook");
    app.wait_for_text("a blank page");
    app.screenshots("book-empty");
    app.click("toMenu");
    app.wait_for_text("rules");
}

TEST(WordBookPage, APlayedWordIsDefinedAndKeptAcrossARestart) {
    State state = dealt_state({"teonsia", "ligdrem", "awenotc", "geesert", "nosilab", "ehivudr", "ypetogn"});
    state.bonus.word = "glean";
    Table app(state);
    if (app.item("bonusCard").property("brief").toBool()) {
        app.click("bonusCard");
    }
    app.wait_for_text("gather");
    app.swipe({0, 3}, {4, 3}, Pointer::Mouse);
    app.wait_for_text("goose: web-footed");
    app.screenshots("defined");
    app.restart();
    app.click("wordBook");
    app.wait_for_text("noun · goose: web-footed");
    EXPECT_EQ(app.item("book-geese").property("count").toInt(), 1);
}

TEST(WordBookPage, SortsSearchesAndExportsEveryWord) {
    Table app(filled_book());
    app.click("wordBook");
    app.screenshots("book");
    EXPECT_EQ(first_book_word(app), "amber");
    app.click("order");
    EXPECT_EQ(first_book_word(app), "zealot");
    app.click("order");
    EXPECT_EQ(first_book_word(app), "geese");
    app.click("search");
    app.type("LEA");
    EXPECT_EQ(first_book_word(app), "glean");
    app.type("x");
    app.wait_for_text("None of your words");

    const QTemporaryDir folder;
    app.click("exportBook");
    app.click("fileName");
    app.key(Qt::Key_A, Qt::ControlModifier);
    app.type(folder.filePath("words"));
    app.click("chooseFile");
    app.wait_for_text("Saved as");
    QFile file(folder.filePath("words.csv"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray csv = file.readAll();
    EXPECT_EQ(csv.count('\n'), 9);
    EXPECT_TRUE(csv.contains("\r\nwho,1,41,pronoun,what or which person\r\n"));
}

}  // namespace
}  // namespace parlor::wordmonger
