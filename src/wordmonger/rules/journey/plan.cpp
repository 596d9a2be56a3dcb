#include "wordmonger/rules/journey/plan.hpp"

namespace parlor::wordmonger {
namespace {

// clang-format off
constexpr auto board_plans = [] {
  using enum Aim;
  using enum Shape;
  using enum GemLayout;
  return std::array<BoardPlan, planned_boards>{{
    // The farm: scores, themed words and eggs.
    {Score, 12, Pen, Scattered},
    {Theme, 4, Pen, Few},
    {Score, 14, Barn, Row},
    {Eggs, 4, Square, Few},
    {Theme, 5, Barn, Few},
    {Eggs, 5, Barn, Scattered},
    {Score, 15, Stairs, Diagonal},
    {Theme, 5, Square, Scattered},
    {Eggs, 6, Stairs, Row},
    {Score, 16, Towers, Edges},
    {Theme, 5, Towers, Row},
    {Eggs, 7, Square, Edges},
    // The market brings boards to clear.
    {Clear, 28, Tray, Few},
    {Score, 16, Cross, Row},
    {Clear, 28, Crate, Scattered},
    {Theme, 5, Cart, Edges},
    {Eggs, 6, Towers, Diagonal},
    {Clear, 28, Stall, Row},
    {Score, 16, Cart, Scattered, 0, 4},
    {Theme, 5, Stairs, Diagonal},
    {Clear, 35, Tray, Edges},
    {Eggs, 7, Dome, Scattered, 0, 3},
    {Score, 18, Diamond, Diagonal, 0, 4},
    {Clear, 28, Cart, Scattered},
    // The harbour brings locks.
    {Locks, 11, Square, Scattered},
    {Score, 16, Boat, Row, 2},
    {Locks, 12, Boat, Few},
    {Theme, 5, Diamond, Scattered},
    {Eggs, 6, Square, Row, 3},
    {Locks, 13, Diamond, Edges},
    {Clear, 32, Stall, Diagonal},
    {Locks, 14, Towers, Scattered},
    {Theme, 5, Square, Edges, 2},
    {Score, 18, Window, Scattered, 4},
    {Eggs, 7, Barn, Diagonal, 3},
    {Locks, 16, Square, Row, 0, 3},
    // The library brings bombs.
    {Bombs, 15, Square, Scattered},
    {Theme, 6, Book, Row},
    {Bombs, 16, Book, Few, 2},
    {Locks, 14, Window, Diagonal},
    {Score, 18, Book, Edges, 2, 4},
    {Bombs, 17, Window, Scattered, 2, 0, true},
    {Clear, 34, Crate, Row},
    {Eggs, 7, Square, Few, 2, 2},
    {Bombs, 18, Cross, Edges, 3, 0, true},
    {Theme, 6, Window, Diagonal, 2},
    {Locks, 15, Book, Scattered, 0, 4},
    {Bombs, 19, Square, Row, 5, 3, true},
    // The observatory brings the archer.
    {Archer, 120, Dome, Scattered},
    {Score, 20, Dome, Diagonal, 3, 3},
    {Archer, 130, Square, Row, 0, 0, true},
    {Eggs, 7, Dome, Edges, 4},
    {Bombs, 19, Diamond, Scattered, 4, 2, true},
    {Archer, 140, Diamond, Edges, 0, 3},
    {Clear, 35, Cart, Diagonal},
    {Theme, 6, Dome, Scattered, 3},
    {Archer, 150, Window, Diagonal, 0, 0, true},
    {Locks, 16, Dome, Row, 0, 5},
    {Bombs, 20, Dome, Edges, 5, 4, true},
    {Archer, 180, Square, Scattered, 0, 4, true},
  }};
}();

/// In the order of `Shape`, a row at a time.
constexpr std::array<std::string_view, 15> shape_cells{
    "#######" "#######" "#######" "#######" "#######" "#######" "#######",  // Square
    "......." ".#####." ".#####." ".#####." ".#####." ".#####." ".#####.",  // Pen
    "...#..." "..###.." ".#####." "#######" "#######" "#######" "#######",  // Barn
    "###...." "####..." "#####.." "######." "#######" "#######" "#######",  // Stairs
    "##...##" "##...##" "###.###" "#######" "#######" "#######" "#######",  // Towers
    "..###.." "..###.." "#######" "#######" "#######" "..###.." "..###..",  // Cross
    "..###.." ".#####." "#######" "#######" "#######" ".#####." "..###..",  // Diamond
    "...#..." "..###.." "#######" "#######" "#######" ".#####." "..###..",  // Boat
    "#######" "#######" "#######" "###.###" "#######" "#######" "#######",  // Window
    "###.###" "#######" "#######" "#######" "#######" "#######" ".#####.",  // Book
    "..###.." ".#####." "#######" "#######" "#######" "#######" "#######",  // Dome
    "......." "......." "......." "......." "#######" "#######" "#######",  // Tray
    "......." "......." ".#####." ".#####." ".#####." ".#####." ".#####.",  // Crate
    "......." "......." "......." "#######" "#######" "#######" "#######",  // Stall
    "......." "......." "#######" "#######" "#######" "#######" "#######",  // Cart
};
// clang-format on

}  // namespace

const BoardPlan& plan_of(int board) {
    if (board <= planned_boards) {
        return board_plans.at(static_cast<std::size_t>(board - 1));
    }
    // A stride that visits every plan after the farm's before it repeats one.
    constexpr int stride = 17;
    const int index = boards_per_place + board * stride % (planned_boards - boards_per_place);
    return board_plans.at(static_cast<std::size_t>(index));
}

std::string_view cells_of(Shape shape) {
    return shape_cells.at(static_cast<std::size_t>(shape));
}

}  // namespace parlor::wordmonger
