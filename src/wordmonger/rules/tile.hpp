#pragma once

#include <array>

#include "wordmonger/rules/cell.hpp"

namespace parlor::wordmonger {

/// Names one tile wherever it moves. No two tiles of a run share an id.
using TileId = int;

/// What a hazard has made of a tile. A tile suffers one hazard at a time.
enum class Condition { Plain, Bomb, Locked, Cracked };

struct Tile {
    TileId id = 0;
    /// `a` to `z`.
    char letter = 'a';
    Condition condition = Condition::Plain;
    /// How much of a bomb's fuse is gone; 0 for any other tile.
    int burnt_ticks = 0;

    bool operator==(const Tile&) const = default;
};

struct PlacedTile {
    Tile tile;
    Cell cell;

    bool operator==(const PlacedTile&) const = default;
};

struct TileMove {
    Tile tile;
    Cell from;
    Cell to;

    bool operator==(const TileMove&) const = default;
};

/// The points that a letter from `a` to `z` is worth.
constexpr int letter_value(char letter) {
    constexpr std::array values{1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 5, 1, 3,
                                1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};
    return values[letter - 'a'];
}

}  // namespace parlor::wordmonger
