#include "chess/engine/book.hpp"

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/engine/choose_move.hpp"
#include "chess/positions.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::test {
namespace {

std::string book_error(std::string_view text) {
    const auto lines = parse_book_lines(text);
    return lines ? "" : lines.error().message;
}

SearchResult reply_to(const Game& game, Level level, std::uint64_t seed) {
    const std::atomic<bool> stop = false;
    return choose_move(level, {game.position(), game.history(), {.depth = 1}, seed}, stop).value();
}

TEST(BookText, NamesTheLineAndCauseOfAnError) {
    EXPECT_EQ(book_error("# note\n\n1 | Open Game"), "line 3: expected 'weight | name | moves'");
    EXPECT_EQ(book_error("0 | Open Game | e4"), "line 1: the weight must be '-' or from 1 to 1000, not '0'");
    EXPECT_THAT(book_error("1 | Open Game | 1.e4 e4"), ::testing::StartsWith("line 1: 'e4' is illegal"));
}

TEST(Book, PicksByWeightAndNeverFromANameOnlyEntry) {
    const Book book(parse_book_lines("2 | A | e4 e5\n1 | B | e4 c5\n1 | C | d4\n- | D | a3").value());
    const Position start = Position::initial();
    Random random(1);
    int king_pawns = 0;
    for (int draw = 0; draw < 1000; ++draw) {
        const Move move = book.pick(start, random).value();
        EXPECT_NE(move, move_in(start, "a3"));
        king_pawns += move == move_in(start, "e4") ? 1 : 0;
    }
    EXPECT_NEAR(king_pawns, 750, 50);
    EXPECT_EQ(book.name_of(played("a3").position()), "D");
}

TEST(OwnBook, NamesAtLeast400OpeningsAndKnowsTheMovesThatLeadToThem) {
    std::set<std::string> names;
    for (const BookLine& line : own_book().lines()) {
        names.insert(line.name);
    }
    EXPECT_GE(names.size(), 400U);

    const Position italian = played("e4 e5 Nf3 Nc6 Bc4").position();
    const Move shilling = played("e4 e5 Nf3 Nc6 Bc4 Nd4").moves().back();
    EXPECT_EQ(std::ranges::count(own_book().known_moves(italian), shilling), 1);
    EXPECT_FALSE(own_book().has(italian, shilling)) << "the computer does not play it";
}

TEST(OwnBook, HasAtLeast150LinesOfSixToSixteenPlies) {
    ASSERT_EQ(book_error(parlor::testing::read_file(BOOK_FILE)), "");
    std::set<Key> ends;
    for (const BookLine& line : own_book().lines()) {
        const Game& game = line.game;
        EXPECT_EQ(own_book().name_of(game.positions()[line.named_plies]), line.name);
        if (line.weight > 0) {
            EXPECT_TRUE(game.moves().size() >= 6 && game.moves().size() <= 16) << line.name;
            EXPECT_TRUE(ends.insert(game.position().key()).second) << line.name;
        }
    }
    EXPECT_GE(ends.size(), 150U);
}

TEST(OwnBook, NamesTheLatestNamedPositionByAnyMoveOrder) {
    EXPECT_EQ(opening_name(Game()), "");
    EXPECT_EQ(opening_name(played("a4 h5")), "");
    EXPECT_EQ(opening_name(played("e4 c5")), "Sicilian Defence");
    EXPECT_EQ(opening_name(played("e4 c5 c3 h5 a4")), "Sicilian Defence: Alapin");
    EXPECT_EQ(opening_name(played("c4 e6 Nc3 Bb4 d4 Nf6")), "Nimzo-Indian Defence");
}

TEST(OwnBook, ListsEachFamilyOnce) {
    EXPECT_THAT(opening_families(), ::testing::Contains("Sicilian Defence").Times(1));
    EXPECT_THAT(opening_families(), ::testing::Contains(::testing::HasSubstr(":")).Times(0));
}

TEST(OwnBook, IsFollowedAtEveryLevelEvenAfterATransposition) {
    for (const Level level : {Level::Easy, Level::Intermediate, Level::Hard, Level::Hint}) {
        EXPECT_TRUE(reply_to(played("c4 e6 Nc3 Bb4 d4 Nf6"), level, 1).from_book);
        EXPECT_FALSE(reply_to(played("a4"), level, 1).from_book);
    }
}

TEST(OwnBook, GivesAtLeastFortyDifferentLinesInEightyGames) {
    Random seeds(1);
    std::set<Key> ends;
    for (int number = 0; number < 80; ++number) {
        Game game;
        for (SearchResult reply; (reply = reply_to(game, Level::Easy, seeds.next())).from_book;) {
            ASSERT_TRUE(game.play(reply.best_move()));
        }
        ends.insert(game.position().key());
    }
    RecordProperty("different_lines", static_cast<int>(ends.size()));
    EXPECT_GE(ends.size(), 40U);
}

}  // namespace
}  // namespace parlor::chess::test
