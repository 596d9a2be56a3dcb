#include "tools/chess/puzzles/prover.hpp"

#include <algorithm>

#include "chess/coach/calibration.hpp"
#include "chess/coach/measures.hpp"
#include "chess/learn/puzzles/puzzle.hpp"
#include "chess/tactics/material.hpp"

namespace parlor::chess::tools {
namespace {

constexpr std::size_t most_solver_moves = 5;

/// In Win%. Between these the game is open.
constexpr double winning = 72;
constexpr double not_winning = 58;
constexpr double not_losing = 44;

bool is_one_answer(double best, double second, bool defends, double least_gap) {
    return best - second >= least_gap &&
           (defends ? best >= not_losing : best >= winning && second <= not_winning);
}

/// Whether the solver's last move has mated, or has left them at least two pawns better off for good.
bool has_paid_off(const Game& line) {
    constexpr int least_gain = 2;
    const tactics::Combination solution = learn::solution_in(line);
    const int last = solution.size() - 1;
    if (solution.mates(last)) {
        return true;
    }
    const Color solver = solution.attacker();
    const int kept = tactics::balance(solution.end(), solver) -
                     tactics::gain_on(solution.end(), solution.move(last).destination());
    return (solution.taken(last) || solution.move(last).promotion()) && kept > 0 &&
           kept >= least_gain + std::max(tactics::balance(line.start(), solver),
                                         tactics::balance(solution.before(0), solver));
}

/// A move of defence that takes a piece is too plain.
bool is_defence(const Game& line) {
    const tactics::Combination solution = learn::solution_in(line);
    return !solution.taken(0) && !solution.checks(0);
}

}  // namespace

std::optional<Prover::Choice> Prover::choice_at(const Game& line, std::uint64_t nodes) {
    const Position& position = line.position();
    const MoveList moves = position.legal_moves();
    if (moves.size() < 2) {
        return std::nullopt;
    }
    for (const Move move : moves) {
        if (status(position.play(move)) == Status::Checkmate) {
            return Choice{{move}, 100, 0};
        }
    }
    const std::atomic<bool> never = false;
    const auto found = engine_.search({position, line.history(), {.nodes = nodes, .lines = 2}}, never);
    if (found.size() < 2) {
        return std::nullopt;
    }
    const auto chances = [&](const SearchResult& result) {
        return coach::win_percent(
            coach::calibrated(result, position).centipawns_for(position.side_to_move()));
    };
    return Choice{found[0].line, chances(found[0]), chances(found[1])};
}

std::optional<Proof> Prover::find(Game line, std::uint64_t nodes, double least_gap) {
    std::optional<Proof> proof;
    for (std::size_t step = 0; step < most_solver_moves && line.status() == Status::Ongoing; ++step) {
        const auto choice = choice_at(line, nodes);
        const bool defends = choice && step == 0 && choice->best < not_winning;
        if (!choice || !is_one_answer(choice->best, choice->second, defends, least_gap)) {
            // A puzzle must not stop halfway to a mate.
            return choice && choice->best > 97 && choice->second > 97 ? std::nullopt : proof;
        }
        line.play(choice->line[0]);
        if (defends) {
            return is_defence(line) ? std::optional(Proof{line, true}) : std::nullopt;
        }
        if (has_paid_off(line)) {
            proof = Proof{line, false};
        }
        if (choice->line.size() < 2) {
            break;
        }
        line.play(choice->line[1]);
    }
    return proof;
}

bool Prover::confirm(const Proof& proof, std::uint64_t nodes, double least_gap) {
    for (std::size_t ply = 1; ply < proof.line.moves().size(); ply += 2) {
        const auto choice = choice_at(proof.line.up_to(ply), nodes);
        if (!choice || choice->line[0] != proof.line.moves()[ply] ||
            !is_one_answer(choice->best, choice->second, proof.defends, least_gap) ||
            (proof.defends && choice->best >= winning)) {
            return false;
        }
    }
    return true;
}

}  // namespace parlor::chess::tools
