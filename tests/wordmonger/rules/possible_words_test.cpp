#include "wordmonger/rules/possible_words.hpp"

#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(PossibleWords, AreCountedWhereverTheLettersLie) {
    const ListLexicon lexicon{"act", "cat", "tact", "dog"};
    EXPECT_EQ(count_possible_words(state_with({"t.c..a"}).board, lexicon, 800), 2);
}

TEST(PossibleWords, MayRunThroughALockThatFits) {
    const ListLexicon lexicon{"cat"};
    EXPECT_TRUE(can_form_word(state_with({"cxAxt"}).board, lexicon));
    EXPECT_FALSE(can_form_word(state_with({"Acxxt"}).board, ListLexicon{"tax"}));
    EXPECT_FALSE(can_form_word(state_with({"ctAxx"}).board, lexicon));
}

TEST(PossibleWords, ThroughATileNeedThatTileAndNotItsTwin) {
    const Board board = state_with({"tacXc"}).board;
    const ListLexicon lexicon{"cat"};
    EXPECT_TRUE(can_form_word_through(board, {2, 6}, 50, lexicon));
    EXPECT_FALSE(can_form_word_through(board, {4, 6}, 50, lexicon));
}

/// Tries every sequence of swaps for a word that covers the tile `id`.
bool swaps_reach_word(const Board& start, TileId id, const Lexicon& lexicon) {
    std::vector<Board> open{start};
    std::set<std::pair<Rows, int>> seen;
    while (!open.empty()) {
        const Board board = open.back();
        open.pop_back();
        const Cell at = *board.find(id);
        if (!seen.emplace(rows_of(board), at.index()).second) {
            continue;
        }
        for (const Cell cell : board.cells_with(Condition::Plain)) {
            for (const Cell direction : directions) {
                if (const auto moves = plan_slide(board, cell, cell + direction);
                    moves && moves->size() == 2) {
                    move_tiles(open.emplace_back(board), *moves);
                }
            }
        }
        for (int first = 0; first < 3; ++first) {
            for (const Cell direction : directions) {
                const Cell from = at - direction * first;
                const std::vector<Cell> line{from, from + direction, from + direction * 2};
                if (std::ranges::all_of(line, [&](Cell cell) { return board.has_tile(cell); }) &&
                    lexicon.find(board.spell(line))) {
                    return true;
                }
            }
        }
    }
    return false;
}

TEST(PossibleWords, BetweenLocksAgreeWithASearchOfEverySwap) {
    const ListLexicon lexicon{"cat", "tat"};
    Random random(1);
    int formable = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Rows rows{"a..", "...", "..T"};
        for (std::string& row : rows) {
            for (char& mark : row) {
                mark = mark == '.' ? random.pick(std::string_view("catxCATX")) : mark;
            }
        }
        const Board board = state_with(rows).board;
        const bool expected = swaps_reach_word(board, 1, lexicon);
        EXPECT_EQ(can_form_word_through(board, {0, 4}, 50, lexicon), expected)
            << testing::PrintToString(rows);
        formable += expected ? 1 : 0;
    }
    EXPECT_GT(formable, 20);
    EXPECT_LT(formable, 130);
}

}  // namespace
}  // namespace parlor::wordmonger
