#pragma once

#include "wordmonger/rules/tiles/cell.hpp"

namespace parlor::wordmonger {

/// Names one tile wherever it moves. No two tiles of a run share an id.
using TileId = int;

/// What a hazard has made of a tile. A tile suffers one hazard at a time.
enum class Condition { Plain, Bomb, Locked, Cracked };

struct Tile {
    TileId id = 0;
    /// `a` to `z`, or `enye`.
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

}  // namespace parlor::wordmonger
