#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "chess/engine/human/model.hpp"
#include "chess/engine/human/style.hpp"
#include "tools/chess/puzzles/prover.hpp"
#include "tools/chess/puzzles/quota.hpp"

namespace parlor::chess::tools {

/// Has the human model play itself, and looks for a puzzle after every move that a player might make. A move
/// that throws the game away is looked at and not played, so that the game stays open and yields more.
class Miner {
public:
    /// `quota` must outlive the miner.
    explicit Miner(Quota& quota) : quota_(quota) {}

    /// The puzzles of the game with this number that the quota wants, each already added to it.
    std::vector<learn::Puzzle> mine(std::uint64_t number);

private:
    struct Option {
        Move move;
        int chance;
        /// In centipawns, to its player, once the captures are played out.
        int worth;
        bool hangs;
        bool allows_combination;
    };

    /// The moves that come to mind at the end of `game`, the likeliest first.
    std::vector<Option> options_in(const Game& game, human::Manner manner);
    /// By its chance, among those that lose nothing. `null_move` if there is none.
    static Move drawn(const std::vector<Option>& options, Random& random);
    std::optional<learn::Puzzle> puzzle_among(const std::vector<Option>& options, const Position& position);
    std::optional<learn::Puzzle> puzzle_after(const Position& position, Move mistake);
    learn::Puzzle described(const Proof& proof);

    Quota& quota_;
    std::string next_id_;
    human::Model model_;
    Prover prover_;
};

}  // namespace parlor::chess::tools
