#include "chess/learn/endgames/referee.hpp"

#include <algorithm>

#include "chess/coach/analyst.hpp"
#include "chess/engine/human/calculation.hpp"
#include "chess/tactics/material.hpp"

namespace parlor::chess::learn {
namespace {

// In the engine's centipawns, for the side that is trying to win.
constexpr int surely_won = 500;
constexpr int surely_drawn = 40;
/// A drawn ending with a pawn more often scores this much.
constexpr int hardly_won = 130;

Standing standing_at(Aim aim, int learner_centipawns) {
    if (aim == Aim::Hold) {
        if (-learner_centipawns >= surely_won) {
            return Standing::Slipped;
        }
        return -learner_centipawns <= hardly_won ? Standing::Kept : Standing::Unclear;
    }
    if (learner_centipawns <= surely_drawn) {
        return Standing::Slipped;
    }
    return learner_centipawns >= surely_won ? Standing::Kept : Standing::Unclear;
}

Ruling at_the_end(Aim aim, const Game& game) {
    const bool achieved = game.winner() ? game.winner() == game.start().side_to_move() : aim == Aim::Hold;
    return {achieved ? Standing::Kept : Standing::Slipped, achieved};
}

/// Where all moves draw, the engine may as well give a piece away. These keep the game going.
std::vector<Move> testing_moves(const Game& game) {
    std::vector<Move> moves;
    std::ranges::copy_if(game.position().legal_moves(), std::back_inserter(moves), [&](Move move) {
        Game next = game;
        next.play(move);
        return move.promotion().value_or(PieceType::Queen) == PieceType::Queen &&
               next.status() == Status::Ongoing && tactics::gain_on(next.position(), move.destination()) == 0;
    });
    return moves;
}

/// The learner is to move.
bool is_achieved(Aim aim, const Game& game, Standing standing) {
    // A draw that the engine is not sure of must be held for longer.
    constexpr int moves_to_hold_in_doubt = 25;
    if (standing != Standing::Kept) {
        return aim == Aim::Hold && standing == Standing::Unclear &&
               std::ssize(game.moves()) / 2 >= moves_to_hold_in_doubt;
    }
    constexpr int rook = 5;
    constexpr int least_gain = 4;
    const Color learner = game.start().side_to_move();
    const Board& board = game.position().board();
    const bool is_bare = !has_several(board.pieces(opposite(learner)));
    if (aim == Aim::Hold) {
        return is_bare || std::ssize(game.moves()) / 2 >= moves_to_hold;
    }
    const int lead = tactics::balance(game.position(), learner);
    const bool can_mate = (board.pieces(learner) & board.straight_sliders()) != 0;
    return aim == Aim::Win && can_mate && lead >= rook &&
           (is_bare || lead >= tactics::balance(game.start(), learner) + least_gain);
}

}  // namespace

Ruling rule_on(Aim aim, const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
               const Workers& workers) {
    strong::Engine engine({.hash_megabytes = 8}, workers);
    const auto best_in = [&](const Game& played, std::vector<Move> among = {}) {
        const Position& position = played.position();
        const SearchLimits limits{.nodes = nodes, .root_moves = std::move(among)};
        return engine.search({position, coach::drawing_history(position, played.history()), limits}, stop)
            .front();
    };
    Ruling ruling;
    if (game.status() == Status::Ongoing) {
        SearchResult answer = best_in(game);
        ruling.standing = standing_at(aim, -human::candidate_value(answer.score));
        if (aim == Aim::Hold && std::abs(human::candidate_value(answer.score)) <= surely_drawn) {
            SearchResult testing = best_in(game, testing_moves(game));
            answer = human::candidate_value(testing.score) >= -surely_drawn ? std::move(testing) : answer;
        }
        Game next = game;
        next.play(answer.best_move());
        ruling.achieved = is_achieved(aim, next, ruling.standing);
        if (next.status() != Status::Ongoing) {
            ruling = at_the_end(aim, next);
        }
        ruling.reply = answer.best_move();
    } else {
        ruling = at_the_end(aim, game);
    }
    if (ruling.standing == Standing::Slipped) {
        const SearchResult before = best_in(game.up_to(game.moves().size() - 1));
        if (before.best_move() != game.moves().back() &&
            standing_at(aim, human::candidate_value(before.score)) == Standing::Kept) {
            ruling.better = before.best_move();
        }
    }
    return ruling;
}

Slip slip_in(std::span<const Standing> standings) {
    const int last = static_cast<int>(standings.size()) - 1;
    int first = last;
    while (first > 0 && standings[first - 1] != Standing::Kept) {
        --first;
    }
    return {first, last};
}

}  // namespace parlor::chess::learn
