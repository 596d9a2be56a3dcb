#include "chess/learn/puzzles/themes.hpp"

#include <algorithm>
#include <array>

#include "text/translator.hpp"

namespace parlor::chess::learn {

std::span<const ThemeCard> theme_cards() {
    using text::mark;
    static constexpr auto cards = std::to_array<ThemeCard>({
        {"backRankMate", mark("back rank"), mark("The king is shut in on its back rank."),
         "R..k ..pp .... a3d3"},
        {"mateIn1", mark("mate in one"), mark("One move gives checkmate."), "..k. ..Q. ..K. c2c3"},
        {"mateIn2", mark("mate in two"), mark("You can force checkmate in two moves."),
         "...k R... .R.. b1b3"},
        {"mateIn3", mark("mate in three"), mark("You can force checkmate in three moves."),
         "..rk ...p Q.N. a1c3"},
        {"defensiveMove", mark("defence"), mark("You are in danger, and only one move holds."),
         "...r .... ..RK d3d1"},
        {"skewer", mark("skewers"), mark("Attack a piece that has another behind it."),
         "..q. .k.. B... a1c3"},
        {"fork", mark("forks"), mark("Look for a move that attacks two things at once."),
         "k.r. .... .N.. b1a3 b1c3"},
        {"doubleCheck", mark("double checks"), mark("Two of your pieces can give check at once."),
         "R..k .N.. .... a3d3 b2d3"},
        {"discoveredAttack", mark("discovered attacks"),
         mark("One of your pieces can move and uncover another’s attack."), "...k RN.q .... b2d3 a2d2"},
        {"trappedPiece", mark("trapped pieces"), mark("An enemy piece has no safe square to go to."),
         "b... .p.. R.P. a1a3"},
        {"attraction", mark("attractions"), mark("Lure a piece onto a square where it can be hit."),
         "..kR ...p ..N. c3d3"},
        {"deflection", mark("deflections"), mark("Drive a defender away from what it guards."),
         "R..k ..q. .... a3d3"},
        {"capturingDefender", mark("capturing the defender"), mark("Take the piece that guards another."),
         "..n. r... B... a1c3"},
        {"pin", mark("pins"), mark("An enemy piece is pinned to its king, or can be."),
         "...k ..n. .B.. b1d3"},
        {"promotion", mark("promotions"), mark("A pawn can get through."), "...k .P.. .... b2b3"},
        {"sacrifice", mark("sacrifices"), mark("Give something up to get more."), "..k. ..pp ..B. c1d2"},
        {"hangingPiece", mark("hanging pieces"), mark("An enemy piece has no defender."),
         "..n. .... ..R. c1c3"},
        {"pawnEndgame", mark("pawn endings"), mark("Only kings and pawns are left, so count the moves."),
         ".k.. .... .KP."},
        {"rookEndgame", mark("rook endings"), mark("Look at every check and every capture."),
         ".k.r .P.. R.K."},
    });
    return cards;
}

const ThemeCard* find_theme(std::string_view id) {
    const auto found = std::ranges::find(theme_cards(), id, &ThemeCard::id);
    return found == theme_cards().end() ? nullptr : &*found;
}

}  // namespace parlor::chess::learn
