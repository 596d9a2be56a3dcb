#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::wordmonger {

inline constexpr int boards_per_place = 12;
inline constexpr int place_count = 5;
/// The boards that are the same in every release. Those after them are made when they are reached.
inline constexpr int planned_boards = place_count * boards_per_place;
inline constexpr int last_board = 9999;

enum class Place : std::uint8_t { Farm, Market, Harbour, Library, Observatory };

/// After the observatory the places come round again.
constexpr Place place_of(int board) {
    return static_cast<Place>((board - 1) / boards_per_place % place_count);
}

/// What a board asks for, and so what `BoardPlan::count` is.
enum class Aim : std::uint8_t {
    /// Reach a score in so many slides.
    Score,
    /// Spell so many themed words.
    Theme,
    /// Bring so many eggs to the bottom row.
    Eggs,
    /// Clear a board that has so many tiles in reserve.
    Clear,
    /// Play so many locked tiles.
    Locks,
    /// Defuse so many bombs.
    Bombs,
    /// Outlast the archer for so many seconds.
    Archer,
};

/// In the order of `Aim`, as `parlor-words journey` prints them.
inline constexpr std::array<std::string_view, 7> aim_names{"score", "theme", "eggs",  "clear",
                                                           "locks", "bombs", "archer"};

constexpr bool is_timed(Aim aim) {
    return aim == Aim::Bombs || aim == Aim::Archer;
}

enum class Shape : std::uint8_t {
    Square,
    Pen,
    Barn,
    Stairs,
    Towers,
    Cross,
    Diamond,
    Boat,
    Window,
    Book,
    Dome,
    Tray,
    Crate,
    Stall,
    Cart
};

enum class GemLayout : std::uint8_t { Scattered, Few, Row, Edges, Diagonal };

/// What a board is in every language. Released replays depend on it, so a released plan never changes.
struct BoardPlan {
    Aim aim = Aim::Score;
    int count = 0;
    Shape shape = Shape::Square;
    GemLayout gems = GemLayout::Scattered;
    /// Tiles that start locked or cracked, and are only in the way.
    int locks = 0;
    int cracks = 0;
    /// Whether the chicken visits. Only a timed board has her.
    bool chicken = false;
};

/// `board` is from 1 to `last_board`.
const BoardPlan& plan_of(int board);

/// The cells in reading order, with `#` for those that are open.
std::string_view cells_of(Shape shape);

}  // namespace parlor::wordmonger
