#include "chess/coach/checking_mates.hpp"

#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

/// Black mates in five, by Qd4+, Nf2+, Nh3+, Qg1+ and Nf2#.
constexpr std::string_view before_smothering = "r6r/1Q4pp/3qp1k1/5p2/4nP2/8/PP4PP/RN3RK1 b - - 1 19";
/// Black threatens the same mate.
constexpr std::string_view under_threat = "rr6/1Q4pp/4p1k1/5p2/3qnP2/8/PP4PP/RN3R1K w - - 4 21";

/// With a search that sees nothing, and likes `favourite` if it may.
SearchResult minded(std::string_view fen, std::string_view favourite, bool has_choice = true) {
    const Position position = at(fen);
    const Move liked = played(favourite, fen).moves().front();
    const MoveList legal = position.legal_moves();
    SearchRequest request{position, {}, {.nodes = 50'000}};
    request.limits.root_moves =
        has_choice ? std::vector<Move>(legal.begin(), legal.end()) : std::vector{liked};
    const auto blind = [&](const SearchRequest& asked) {
        const std::vector<Move>& moves = asked.limits.root_moves;
        return SearchResult{.line = {std::ranges::count(moves, liked) > 0 ? liked : moves.front()}};
    };
    return search_minding_checks(request, blind, never_stop);
}

TEST(CheckingMates, FindTheSmotheredMate) {
    const SearchResult best = minded(before_smothering, "Rhb8");
    EXPECT_EQ(best.score.mate_in, 5);
    EXPECT_EQ(best.line.size(), 9U);
}

TEST(CheckingMates, RuleOutAMoveThatAllowsOne) {
    const SearchResult defence = minded(under_threat, "Qe7");
    EXPECT_NE(defence.best_move(), played("Qe7", under_threat).moves().front());
    EXPECT_EQ(defence.score.mate_in, std::nullopt);

    const SearchResult mated = minded(under_threat, "Qe7", false);
    EXPECT_EQ(mated.score.mate_in, -4);
    EXPECT_EQ(mated.line, played("Qe7 Nf2 Kg1 Nh3 Kh1 Qg1 Rxg1 Nf2", under_threat).moves());
}

TEST(CheckingMates, LeaveOtherPositionsToTheSearch) {
    EXPECT_EQ(minded(start_fen, "a3").line, played("a3").moves());
}

TEST(CheckingMates, AReviewBlamesTheMoveThatLeavesTheMateAndNotTheOneThatStartsIt) {
    const Review review =
        review_game(played("Qd4 Kh1 Rhb8 Qc6", before_smothering), {.nodes = 20'000}, never_stop).value();
    EXPECT_EQ(review.moves[0].verdict, MoveVerdict::Ok) << "19... Qd4+";
    EXPECT_EQ(review.positions[0].evaluation.mate_in, 5);
    EXPECT_NE(review.moves[2].verdict, MoveVerdict::Ok) << "20... Rhb8";
}

}  // namespace
}  // namespace parlor::chess::coach::test
