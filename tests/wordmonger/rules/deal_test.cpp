#include "wordmonger/rules/deal.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Deal, DrawsSevenMoreTilesEachLevel) {
    EXPECT_EQ(deal_level(1, 1, latest_tuning).letters.size(), 56U);
    EXPECT_EQ(deal_level(1, 8, latest_tuning).letters.size(), 105U);
    EXPECT_EQ(deal_level(1, 30, latest_tuning).letters.size(), 259U);
}

TEST(Deal, UsesUpOneWholeSetBeforeOpeningAnother) {
    std::string letters = deal_level(5, 9, latest_tuning).letters.substr(0, 98);
    std::ranges::sort(letters);
    EXPECT_EQ(
        letters,
        "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz");
}

TEST(Deal, ValuesEveryLetter) {
    std::map<int, std::string> by_value;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        by_value[letter_value(letter, WordLanguage::English)] += letter;
    }
    const std::map<int, std::string> expected{{1, "aeilnorstu"}, {2, "dg"}, {3, "bcmp"}, {4, "fhvwy"},
                                              {5, "k"},          {8, "jx"}, {10, "qz"}};
    EXPECT_EQ(by_value, expected);
}

TEST(Deal, SeedsTwelveGems) {
    const Board board = deal_level(3, 2, latest_tuning).board;
    std::map<int, int> cells;
    for (const Cell cell : all_cells) {
        ++cells[board.multiplier(cell)];
    }
    EXPECT_EQ(cells, (std::map<int, int>{{1, 37}, {2, 6}, {3, 4}, {4, 2}}));
}

TEST(Deal, DiffersBySeedAndByLevel) {
    EXPECT_NE(deal_level(1, 1, latest_tuning).letters, deal_level(2, 1, latest_tuning).letters);
    EXPECT_NE(deal_level(1, 1, latest_tuning).letters, deal_level(1, 2, latest_tuning).letters.substr(0, 56));
}

TEST(Deal, FillsTheBoardFromTheBottomAndKeepsTheRest) {
    const Outcome start = start_run(7);
    const std::string letters = deal_level(7, 1, latest_tuning).letters;
    EXPECT_EQ(rows_of(start.state.board).back(), letters.substr(0, 7));
    EXPECT_EQ(start.state.reserve, letters.substr(49));
    EXPECT_EQ(only<TilesDealt>(start.events).at(0).moves.size(), 49U);
}

TEST(Deal, IgnoresWhatHappenedInEarlierLevels) {
    Scene plain{start_run(7).state, {}};
    Scene busy{start_run(7).state, {}};
    busy.play(SlideTile{{0, 0}, {5, 0}});
    busy.state.rolls.next();
    plain.wait(seconds(15));
    busy.wait(seconds(15));
    ASSERT_EQ(plain.state.level, 2);
    EXPECT_EQ(plain.state.board, busy.state.board);
    EXPECT_EQ(plain.state.reserve, busy.state.reserve);
}

}  // namespace
}  // namespace parlor::wordmonger
