#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/learn/script.hpp"

namespace parlor::chess::learn {

enum class Goal {
    Read,
    /// One piece visits every target in the fewest moves, while the other side stands still.
    Reach,
    Check,
    Mate,
    /// One of `answers`, which shows a rule or a principle and need not be the only good move.
    Show,
    /// `line` and then one of `answers`, where every other move is worse.
    Best,
};

/// What to say to a wrong first move: to one of `moves`, or else to any move of a `piece`.
struct Remark {
    std::vector<Move> moves;
    std::optional<PieceType> piece;
    Words words;
};

struct Step {
    Position position = Position::initial();
    /// The side at the foot of the board, which is the one to move unless the step is only read.
    Color learner = Color::White;
    Words say{};
    /// After the right answer.
    Words done{};
    /// From and to, which need not be legal moves.
    std::vector<Move> arrows{};
    Bitboard marked = 0;
    Goal goal = Goal::Read;
    /// For `Reach`.
    Square traveller = Square::A1;
    Bitboard targets = 0;
    std::vector<Move> line{};
    std::vector<Move> answers{};
    std::vector<Remark> remarks{};
    /// What the words assert, for the tests to confirm. The game itself ignores them.
    std::vector<Entry> claims{};
    int source_line = 0;
};

struct Lesson {
    std::string id;
    Words chapter{};
    Words title{};
    /// The puzzle theme that practises it, or empty.
    std::string theme{};
    std::vector<Step> steps{};
};

Result<std::vector<Lesson>> read_lessons(std::string_view script);

}  // namespace parlor::chess::learn
