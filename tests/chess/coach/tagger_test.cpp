#include "chess/tactics/tagger.hpp"

#include <gmock/gmock.h>

#include "chess/positions.hpp"

namespace parlor::chess::tactics {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using enum Theme;

std::vector<Theme> themes(std::string_view fen, std::string_view moves,
                          std::optional<PlacedPiece> just_taken = {}) {
    return themes_of(Combination(test::at(fen), test::played(moves, fen).moves(), just_taken));
}

TEST(Tagger, APieceThatHasJustTakenItsEqualIsNotHanging) {
    constexpr std::string_view fen = "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1";
    EXPECT_THAT(themes(fen, "Rxd5"), ElementsAre(HangingPiece));
    EXPECT_THAT(themes(fen, "Rxd5", PlacedPiece{PieceType::Bishop, Square::D5}), IsEmpty());
}

TEST(Tagger, NamesEachTactic) {
    EXPECT_THAT(themes("r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1", "Nc7 Kd7 Nxa8"), ElementsAre(Fork));
    EXPECT_THAT(themes("4k3/8/4q3/8/8/8/8/R4K1R w - - 0 1", "Rae1 Kd7 Rxe6"), ElementsAre(Pin));
    EXPECT_THAT(themes("8/8/8/3k3q/8/8/1P6/RK6 w - - 0 1", "Ra5 Kd4 Rxh5"), ElementsAre(Skewer));
    EXPECT_THAT(themes("3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1", "Bh7 Kxh7 Rxd8"),
                ElementsAre(DiscoveredAttack));
    EXPECT_THAT(themes("4k3/8/8/8/4N3/8/8/4RK2 w - - 0 1", "Nf6"), ElementsAre(DoubleCheck));
    EXPECT_THAT(themes("n7/5ppk/7p/P2N4/8/8/5PPP/1R4K1 w - - 0 1", "Rb8 g6 Rxa8"), ElementsAre(TrappedPiece));
    EXPECT_THAT(themes("6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5"),
                ElementsAre(CapturingDefender));
    EXPECT_THAT(themes("3qk3/5ppp/8/8/2B5/8/5PPP/3Q2K1 w - - 0 1", "Bxf7 Kxf7 Qxd8"),
                ElementsAre(Deflection));
    EXPECT_THAT(themes("6k1/5pp1/3q4/6N1/8/8/5PP1/6KR w - - 0 1", "Rh8 Kxh8 Nxf7 Kg8 Nxd6"),
                ElementsAre(Fork, Deflection, Attraction, Sacrifice));
    EXPECT_THAT(themes("8/1P3k2/8/8/8/8/8/6K1 w - - 0 1", "b8=Q"), ElementsAre(Promotion));
}

TEST(Tagger, NamesEachMate) {
    EXPECT_THAT(themes("6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1", "Rd8"),
                ElementsAre(Mate, MateIn1, BackRankMate));
    EXPECT_THAT(themes("6rk/6pp/7N/8/8/8/8/6K1 w - - 0 1", "Nf7"), Contains(SmotheredMate));
    EXPECT_THAT(themes("8/4N1pk/8/8/8/3R4/8/6K1 w - - 0 1", "Rh3"), Contains(AnastasiaMate));
    EXPECT_THAT(themes("R7/4kp2/5N2/4P3/8/8/8/6K1 w - - 0 1", "Re8"), Contains(HookMate));
    EXPECT_THAT(themes("7k/R7/5N2/8/8/8/8/6K1 w - - 0 1", "Rh7"), Contains(ArabianMate));
    EXPECT_THAT(themes("2kr4/3n4/8/8/5B2/8/4B3/6K1 w - - 0 1", "Ba6"), Contains(BodenMate));
    EXPECT_THAT(themes("7k/7p/8/3B4/8/8/3B4/6K1 w - - 0 1", "Bc3"), Contains(DoubleBishopMate));
    EXPECT_THAT(themes("8/8/3r4/2rk4/7Q/5P2/8/6K1 w - - 0 1", "Qe4"), Contains(DovetailMate));
}

}  // namespace
}  // namespace parlor::chess::tactics
