#include "chess/study/move_tree.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/random.hpp"
#include "chess/library/card.hpp"
#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/positions.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::study {
namespace {

using ::testing::ElementsAre;

MoveTree tree_of(std::string pgn) {
    return MoveTree(library::read_own_pgn(std::move(pgn)).value());
}

/// The same start, moves and notes, whatever the ids and tags.
bool have_same_moves(const MoveTree& tree, const MoveTree& other) {
    for (std::vector<std::pair<NodeId, NodeId>> waiting{{MoveTree::root, MoveTree::root}};
         !waiting.empty();) {
        const MoveTree::Node& ours = tree[waiting.back().first];
        const MoveTree::Node& theirs = other[waiting.back().second];
        waiting.pop_back();
        if (ours.move != theirs.move || ours.notes != theirs.notes ||
            ours.children.size() != theirs.children.size()) {
            return false;
        }
        for (std::size_t place = 0; place < ours.children.size(); ++place) {
            waiting.emplace_back(ours.children[place], theirs.children[place]);
        }
    }
    return tree.start() == other.start();
}

/// Without the tags, on one line.
std::string moves_of(const MoveTree& tree) {
    const std::string pgn = write_pgn(tree.to_pgn());
    return tidy_comment(pgn.substr(pgn.find("\n\n")));
}

void edit_at_random(MoveTree& tree, Random& random) {
    const std::vector<std::string> words{
        "good",        "½",          "{",  "}",  "[%",  "]",  "[%cal Ge2e4]",
        "[%eval 0.3]", "[%clk 1:2]", "\n", ";",  "%",   "(",  "é",
        "&amp;",       "<b>",        "\"", "$1", "1-0", "\\", "[Event \"x\"]"};
    NodeId id = random.between(0, tree.id_limit() - 1);
    id = tree.contains(id) ? id : MoveTree::root;
    const int kind = random.between(0, 11);
    const auto square = [&] { return static_cast<Square>(random.between(0, 3)); };
    if (kind < 6) {
        const MoveList moves = tree.game_to(id).position().legal_moves();
        if (!moves.empty()) {
            tree.play(id, random.pick(moves));
        }
    } else if (kind == 6) {
        tree.promote(id);
    } else if (kind == 7) {
        tree.notes(id).read_comment(random.pick(words) + " " + random.pick(words) + random.pick(words));
    } else if (kind == 8) {
        toggle_mark(tree.notes(id).marks, {square(), square(), static_cast<Pen>(random.between(0, 3))});
    } else if (id != MoveTree::root && kind == 9) {
        tree.notes(id).toggle_glyph(random.between(1, 19));
    } else if (id != MoveTree::root && kind == 10) {
        tree.notes(id).clock = read_clock(std::to_string(random.between(0, 9999))).value();
    } else if (id != MoveTree::root) {
        tree.remove(id);
    }
}

TEST(MoveTree, AfterAnyEditsItsExportReadsBackAsTheSameTree) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        MoveTree tree(PgnGame{.game = test::random_game(seed, random.between(0, 12))});
        for (int edit = 0; edit < 80; ++edit) {
            edit_at_random(tree, random);
        }
        const std::string written = write_pgn(tree.to_pgn());
        RC_LOG() << written;
        RC_ASSERT(have_same_moves(tree_of(written), tree));
    }));
}

TEST(MoveTree, TellsTreesApartByAMoveANoteOrTheOrderOfLines) {
    const MoveTree tree = tree_of("1. e4 (1. d4) (1. c4) e5 {Solid.} *");
    for (const char* other : {"1. e4 (1. d4) (1. c4) e6 {Solid.} *", "1. e4 (1. d4) (1. c4) e5 *",
                              "1. e4 (1. c4) (1. d4) e5 {Solid.} *"}) {
        EXPECT_FALSE(have_same_moves(tree, tree_of(other))) << other;
    }
}

TEST(MoveTree, TakesACommentsCommandsApartAndKeepsThoseItDoesNotKnow) {
    const MoveTree tree = tree_of(
        "1. e4 $1 {[%clk 0:03:01.5] Quick, [%cal Ge2e4,Rd1h5] and [%csl Yd4] [%eval 1] good [%cal Xa1] "
        "[%open} *");
    const Notes& notes = tree[1].notes;
    EXPECT_EQ(notes.comment, "Quick, and good [%open");
    EXPECT_EQ(notes.clock, "0:03:01.5");
    EXPECT_THAT(notes.marks, ElementsAre(Mark{Square::D4, Square::D4, Pen::Yellow},
                                         Mark{Square::E2, Square::E4, Pen::Green},
                                         Mark{Square::D1, Square::H5, Pen::Red}));
    EXPECT_THAT(notes.commands, ElementsAre("[%eval 1]", "[%cal Xa1]"));
}

TEST(MoveTree, PromotingAndDeletingKeepTheOtherLinesAndTheirWords) {
    MoveTree tree = tree_of("1. e4 ({Or} 1. d4 {closed} d5 (1... Nf6)) {open} 1... e5 *");
    EXPECT_EQ(moves_of(tree), "1. e4 (open) ((Or) 1. d4 (closed) 1... d5 (1... Nf6)) 1... e5 *");
    const NodeId knight = 4;
    tree.promote(knight);
    tree.promote(knight);
    EXPECT_EQ(moves_of(tree), "1. d4 (Or closed) (1. e4 (open) 1... e5) 1... Nf6 (1... d5) *");
    tree.remove(knight);
    EXPECT_FALSE(tree.contains(knight));
    EXPECT_EQ(moves_of(tree), "1. d4 (Or closed) (1. e4 (open) 1... e5) 1... d5 *");
}

TEST(MoveTree, KnowsWhenItsSideLinesAreTooDeepForPgn) {
    MoveTree tree;
    NodeId id = MoveTree::root;
    const std::array shuffle{Move(Square::G1, Square::F3), Move(Square::G8, Square::F6),
                             Move(Square::F3, Square::G1), Move(Square::F6, Square::G8)};
    for (int depth = 0; depth <= max_pgn_variation_depth; ++depth) {
        ASSERT_TRUE(tree.fits_pgn());
        if (depth == max_pgn_variation_depth) {
            EXPECT_TRUE(have_same_moves(tree_of(write_pgn(tree.to_pgn())), tree));
        }
        tree.play(id, depth % 2 == 0 ? Move(Square::A2, Square::A3) : Move(Square::A7, Square::A6));
        id = tree.play(id, shuffle[depth % 4]);
    }
    EXPECT_FALSE(tree.fits_pgn());
}

TEST(Notes, AClockIsReadInSecondsMinutesOrHours) {
    EXPECT_EQ(read_clock("178"), "0:02:58");
    EXPECT_EQ(read_clock("90:00"), "1:30:00");
    for (const char* wrong : {"", ":", "-3", "1:2:3:4", "100:00:00", "4.", "soon", "99999999999"}) {
        EXPECT_EQ(read_clock(wrong), std::nullopt) << wrong;
    }
}

TEST(GameCode, HoldsAnyGameInCharactersThatALinkKeeps) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = test::random_game(seed, *rc::gen::inRange(0, 60));
        const std::string code = game_code(game);
        RC_ASSERT(code.find_first_of(" /+&#%?=\t\n") == std::string::npos);
        RC_ASSERT(read_game_code(code).value() == game);
    }));
    EXPECT_EQ(game_code(test::played("e4 e5")), "~e2e4.e7e5");
    for (const char* wrong : {"", "e2e4", "~e2e5", "~e2e4..e7e5", "8.8_w~"}) {
        EXPECT_FALSE(read_game_code(wrong)) << wrong;
    }
}

}  // namespace
}  // namespace parlor::chess::study
