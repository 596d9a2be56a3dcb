#include "tools/chess/puzzles/miner.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "base/random.hpp"
#include "chess/engine/human/network.hpp"
#include "chess/learn/puzzles/difficulty.hpp"
#include "tools/chess/puzzles/forcing.hpp"

namespace parlor::chess::tools {
namespace {

constexpr std::size_t last_ply = 130;
/// Neighbouring positions have the same tactic in them.
constexpr std::size_t plies_between_puzzles = 6;
/// A position with a puzzle in it is sharp, so the game is played on from there in more ways than one.
constexpr int branches_at_a_puzzle = 2;
constexpr int most_branches = 5;

/// A move with less of a chance, before any calculation, is not looked at.
constexpr int least_chance = human::certainty / 300;

/// In centipawns.
constexpr int playable_loss = 220;
constexpr int puzzle_loss = 330;
constexpr int already_behind = -120;
constexpr int decided = 1200;

/// Each search is asked only about what the one before has passed. The last gap leaves room for a stronger
/// engine to disagree a little.
constexpr std::uint64_t sketch_nodes = 4'000;
constexpr std::uint64_t finding_nodes = 15'000;
constexpr std::uint64_t confirming_nodes = 120'000;
constexpr double sketch_gap = one_answer_gap - 3;
constexpr double safe_gap = one_answer_gap + 4;

std::optional<std::string_view> ending_name(const Board& board) {
    const Bitboard pieces =
        board.occupied() & ~board.pieces(PieceType::King) & ~board.pieces(PieceType::Pawn);
    if (pieces == 0) {
        return "pawnEndgame";
    }
    return pieces == board.pieces(PieceType::Rook) ? std::optional("rookEndgame") : std::nullopt;
}

}  // namespace

learn::Puzzle Miner::described(const Proof& proof) {
    learn::Puzzle puzzle = learn::puzzle_of(proof.line);
    puzzle.id = next_id_;
    std::vector<std::string_view> themes = learn::theme_names(learn::solution_in(proof.line));
    if (proof.defends) {
        themes = {"defensiveMove", "equality", "oneMove"};
    }
    if (const auto ending = ending_name(proof.line.positions()[1].board())) {
        themes.push_back(*ending);
    }
    std::ranges::sort(themes);
    puzzle.themes = fmt::format("{}", fmt::join(themes, " "));
    puzzle.rating = learn::predicted_rating(proof.line, model_);
    return puzzle;
}

std::optional<learn::Puzzle> Miner::puzzle_after(const Position& position, Move mistake) {
    Game line(position);
    line.play(mistake);
    auto proof = prover_.find(line, sketch_nodes, sketch_gap);
    if (!proof || !quota_.wants(described(*proof))) {
        return std::nullopt;
    }
    proof = prover_.find(line, finding_nodes, one_answer_gap + 1);
    if (!proof || !quota_.wants(described(*proof)) || !prover_.confirm(*proof, confirming_nodes, safe_gap)) {
        return std::nullopt;
    }
    return described(*proof);
}

std::vector<Miner::Option> Miner::options_in(const Game& game, human::Manner manner) {
    const Position& position = game.position();
    const auto recent = human::recent_moves(game, game.moves().size());
    human::Forecast forecast = model_.by_intuition({position, game.history(), recent}, manner.rating);
    for (std::size_t place = 0; place < forecast.moves.size(); ++place) {
        forecast.scores[place] +=
            is_typical(manner.style, position, forecast.moves[place]) ? leaning(manner.style) : 0;
    }
    const std::vector<int> chances = forecast.chances();
    const int plainly =
        std::ranges::max(std::span(forecast.glances).first(chances.size()), {}, &human::Glance::settled)
            .settled;
    std::vector<Option> options;
    for (std::size_t place = 0; place < chances.size(); ++place) {
        const Move move = forecast.moves[place];
        const int worth = forecast.glances[place].settled;
        if (chances[place] >= least_chance) {
            const bool hangs = worth < plainly - playable_loss;
            options.push_back(
                {move, chances[place], worth, hangs, !hangs && has_combination(position.play(move))});
        }
    }
    std::ranges::stable_sort(options, std::greater{}, &Option::chance);
    return options;
}

std::optional<learn::Puzzle> Miner::puzzle_among(const std::vector<Option>& options,
                                                 const Position& position) {
    constexpr int most_tries = 2;
    const int best = std::ranges::max(options, {}, &Option::worth).worth;
    int tries = 0;
    for (const Option& option : options) {
        const bool errs =
            option.allows_combination || (option.hangs && option.worth < -puzzle_loss &&
                                          best >= already_behind && quota_.lacks("hangingPiece"));
        const bool may_threaten =
            quota_.lacks("defensiveMove") && &option == options.data() && std::abs(best) < playable_loss;
        if ((errs || may_threaten) && tries++ < most_tries) {
            if (auto puzzle = puzzle_after(position, option.move)) {
                return puzzle;
            }
        }
    }
    return std::nullopt;
}

Move Miner::drawn(const std::vector<Option>& options, Random& random) {
    Move move = null_move;
    int total = 0;
    for (const Option& option : options) {
        if (!option.hangs && !option.allows_combination) {
            total += option.chance;
            move = random.chance(option.chance, total) ? option.move : move;
        }
    }
    return move;
}

std::vector<learn::Puzzle> Miner::mine(std::uint64_t number) {
    Random random = Random::stream(number, 0);
    const human::Manner manner{human::learnt_rating(random.below(human::learnt_ratings)),
                               random.pick(std::array{human::Style::Attacks, human::Style::KeepsTension,
                                                      human::Style::PushesPawns})};
    std::vector<learn::Puzzle> puzzles;
    std::vector<Game> branches{Game()};
    for (int branch = 0; branch < most_branches && branch < std::ssize(branches); ++branch) {
        Game game = branches[branch];
        for (std::size_t next_ply = game.moves().size() + plies_between_puzzles;
             game.moves().size() < last_ply;) {
            next_id_ = fmt::format("g{}n{}", number, puzzles.size() + 1);
            const std::vector<Option> options = options_in(game, manner);
            const int best = std::ranges::max(options, {}, &Option::worth).worth;
            if (std::abs(best) >= decided) {
                break;
            }
            if (auto puzzle =
                    game.moves().size() < next_ply ? std::nullopt : puzzle_among(options, game.position())) {
                quota_.add(*puzzle);
                branches.insert(branches.end(), puzzle->has_theme("oneMove") ? 0 : branches_at_a_puzzle - 1,
                                game);
                puzzles.push_back(std::move(*puzzle));
                next_ply = game.moves().size() + plies_between_puzzles;
            }
            if (!game.play(drawn(options, random)) || game.status() != Status::Ongoing) {
                break;
            }
        }
    }
    return puzzles;
}

}  // namespace parlor::chess::tools
