#pragma once

#include <optional>
#include <vector>

#include "chess/rules/status.hpp"

namespace parlor::chess {

/// A starting position and the legal moves played from it. A game from a file may also have passes.
class Game {
public:
    Game() : Game(Position::initial()) {}
    explicit Game(const Position& start) : positions_{start} {}

    const Position& start() const { return positions_.front(); }
    const Position& position() const { return positions_.back(); }
    const std::vector<Move>& moves() const { return moves_; }
    /// One more than there are moves: `moves()[n]` was played in `positions()[n]`.
    const std::vector<Position>& positions() const { return positions_; }
    /// The keys of the positions before the present one, oldest first.
    const std::vector<Key>& history() const { return history_; }

    Status status() const { return chess::status(position(), history_); }
    /// The side that has given mate, if one has.
    std::optional<Color> winner() const;

    /// False, and nothing changes, if the move is illegal. A draw does not stop play, because imported
    /// games go on past draws that nobody claimed.
    bool play(Move move);

    /// As `play`, and it also takes `null_move`.
    bool play_or_pass(Move move);

    /// Takes back one ply. False at the start.
    bool undo();

    /// The game as it stood after its first `plies`.
    Game up_to(std::size_t plies) const;

    bool operator==(const Game&) const = default;

private:
    void append(Move move);

    std::vector<Position> positions_;
    std::vector<Move> moves_;
    std::vector<Key> history_;
};

}  // namespace parlor::chess
