#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/engine/human/situation.hpp"

namespace parlor::chess::tools {

/// A game between people, from the usual start.
struct RatedGame {
    std::vector<Move> moves;
    std::array<int, 2> ratings;  ///< by colour

    Game replay() const;
};

/// Games are split by their moves, so a game stays in its part whatever file it is in, and so does a copy of
/// it.
enum class Part {
    Training,  ///< 90%
    Tuning,    ///< 5%, for the small second network, and for calibrating play
    Test,      ///< 5%, only for the reported figures
};

/// The standard games of one part that have both ratings, in an order that is shuffled but always the same.
/// The files are PGN, plain or packed. A game that cannot be read is an error.
Result<std::vector<RatedGame>> read_people(const std::vector<std::string>& files, Part part);

/// One move of a game, and what its player knew.
class Decision {
public:
    /// `game` must outlive it.
    Decision(const RatedGame& rated, const Game& game, std::size_t ply);

    const Position& position() const { return game_.positions()[ply_]; }
    human::Situation situation() const {
        return {position(), std::span(game_.history()).first(ply_), recent_};
    }
    Move move() const { return game_.moves()[ply_]; }
    /// The move's place among the legal ones.
    std::size_t place() const;
    int rating() const { return rating_; }

private:
    const Game& game_;
    std::size_t ply_;
    int rating_;
    std::vector<human::PastMove> recent_;
};

}  // namespace parlor::chess::tools
