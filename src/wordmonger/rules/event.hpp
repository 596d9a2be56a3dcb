#pragma once

#include <string>
#include <variant>
#include <vector>

#include "wordmonger/rules/score.hpp"
#include "wordmonger/rules/tiles/slide.hpp"

// What the rules report, in the order that it happened. A cell in an event is where the tile stood at
// that moment; a later event of the same tick may move it.

namespace parlor::wordmonger {

/// The word's tiles have left the board.
struct WordAccepted : ScoredWord {
    bool operator==(const WordAccepted&) const = default;
};

struct WordRefused {
    WordRefusal reason = WordRefusal::NotAWord;
    std::vector<Cell> cells;
    /// The letters on those of `cells` that hold tiles.
    std::string word;

    bool operator==(const WordRefused&) const = default;
};

struct Hattrick {
    bool operator==(const Hattrick&) const = default;
};

struct Slid {
    /// The carried tile first, then those that it passed.
    std::vector<TileMove> moves;

    bool operator==(const Slid&) const = default;
};

struct SlideRefused {
    SlideRefusal reason = SlideRefusal::NotInLine;
    Cell from;
    Cell to;
    /// The locked tiles in the way.
    std::vector<Cell> locks;

    bool operator==(const SlideRefused&) const = default;
};

struct TilesFell {
    std::vector<TileMove> moves;

    bool operator==(const TilesFell&) const = default;
};

struct TilesDealt {
    /// In the order dealt. Each column's tiles start stacked above the board, on rows -1, -2 and so on.
    std::vector<TileMove> moves;

    bool operator==(const TilesDealt&) const = default;
};

struct BonusStarted {
    std::string word;

    bool operator==(const BonusStarted&) const = default;
};

enum class BonusEnd { Played, Rush, LevelEnded, LettersGone, Expired };

struct BonusEnded {
    std::string word;
    BonusEnd reason = BonusEnd::Played;

    bool operator==(const BonusEnded&) const = default;
};

enum class BombCause { CommonWord, Timer };

struct BombLit {
    PlacedTile bomb;
    BombCause cause = BombCause::Timer;

    bool operator==(const BombLit&) const = default;
};

struct BombWarning {
    PlacedTile bomb;

    bool operator==(const BombWarning&) const = default;
};

/// The bomb was played in a word.
struct BombDefused {
    PlacedTile bomb;

    bool operator==(const BombDefused&) const = default;
};

/// No fair word can be formed through the bomb any more, so it is a plain tile again.
struct BombFizzled {
    PlacedTile bomb;

    bool operator==(const BombFizzled&) const = default;
};

struct BombExploded {
    PlacedTile bomb;

    bool operator==(const BombExploded&) const = default;
};

enum class LockCause { ShortWord, Refusals, Archer };

struct TileLocked {
    PlacedTile tile;
    LockCause cause = LockCause::ShortWord;

    bool operator==(const TileLocked&) const = default;
};

struct LocksOpened {
    std::vector<PlacedTile> tiles;

    bool operator==(const LocksOpened&) const = default;
};

/// Two tiles have changed places.
struct RocketFired {
    std::vector<TileMove> moves;

    bool operator==(const RocketFired&) const = default;
};

struct BirdArrived {
    bool operator==(const BirdArrived&) const = default;
};

/// The bird has reached the far edge, or the level has ended.
struct BirdLeft {
    bool operator==(const BirdLeft&) const = default;
};

/// A moving tile hit the bird at `cell`. It is gone, with any egg, and no `BirdLeft` follows.
struct BirdScared {
    Cell cell;

    bool operator==(const BirdScared&) const = default;
};

/// `target` is the tile as the egg found it. `TileCracked` or `TileBroke` follows in the same tick.
struct EggLaid {
    int column = 0;
    PlacedTile target;

    bool operator==(const EggLaid&) const = default;
};

struct TileCracked {
    PlacedTile tile;

    bool operator==(const TileCracked&) const = default;
};

enum class BreakCause { Slid, SecondEgg };

/// A cracked tile has left the board for no points.
struct TileBroke {
    PlacedTile tile;
    BreakCause cause = BreakCause::Slid;

    bool operator==(const TileBroke&) const = default;
};

struct RushStarted {
    int possible_words = 0;

    bool operator==(const RushStarted&) const = default;
};

/// The countdown has reached a whole second: 29 down to 1.
struct RushSecond {
    int seconds_left = 0;

    bool operator==(const RushSecond&) const = default;
};

enum class LevelEnd { Cleared, NoWords, RushOver, Chosen };

/// The leftover tiles are gone, bombs among them. `LevelStarted` follows in the same tick, or `RunOver` after
/// a mode's last level.
struct LevelEnded {
    int level = 0;
    LevelEnd reason = LevelEnd::Cleared;
    /// The points for clearing the board, already counted in `figures`.
    int award = 0;
    Figures figures;
    std::vector<PlacedTile> leftovers;

    bool operator==(const LevelEnded&) const = default;
};

/// The gems are new, and `TilesDealt` follows.
struct LevelStarted {
    int level = 0;

    bool operator==(const LevelStarted&) const = default;
};

struct RunOver {
    int level = 0;
    Figures figures;

    bool operator==(const RunOver&) const = default;
};

/// A journey's egg has reached the bottom row, and left the board.
struct EggGathered {
    Cell cell;
    bool operator==(const EggGathered&) const = default;
};

/// A journey's board is won. `RunOver` follows in the same tick.
struct GoalReached {
    /// The points for the slides that were left, already counted.
    int award = 0;
    bool operator==(const GoalReached&) const = default;
};

/// The last word or slide has been taken back.
struct Undone {
    bool operator==(const Undone&) const = default;
};

using Event = std::variant<WordAccepted, WordRefused, Hattrick, Slid, SlideRefused, TilesFell, TilesDealt,
                           BonusStarted, BonusEnded, BombLit, BombWarning, BombDefused, BombFizzled,
                           BombExploded, TileLocked, LocksOpened, RocketFired, BirdArrived, BirdLeft,
                           BirdScared, EggLaid, TileCracked, TileBroke, RushStarted, RushSecond, LevelEnded,
                           LevelStarted, RunOver, EggGathered, GoalReached, Undone>;
using Events = std::vector<Event>;

}  // namespace parlor::wordmonger
