#include "tools/chess/review_check.hpp"

#include <cmath>
#include <filesystem>
#include <fstream>
#include <ostream>

#include "base/random.hpp"
#include "chess/coach/hint.hpp"
#include "chess/coach/review.hpp"
#include "chess/engine/choose_move.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/san.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "tools/chess/judge.hpp"
#include "tools/chess/tally.hpp"

namespace parlor::chess::tools {
namespace {

using coach::Evaluation;
using coach::MoveVerdict;

constexpr double least_blunders_caught = 0.95;
constexpr double most_sound_moves_marked = 0.005;
constexpr double most_unexplained = 0.25;
constexpr double most_bad_hints = 0.02;
constexpr double sound_drop = 3;

PgnGame weak_game(Random& random) {
    constexpr std::array weak_levels{Level::Novice, Level::Beginner, Level::Easy, Level::Intermediate};
    const std::array levels{random.pick(weak_levels), random.pick(weak_levels)};
    const std::atomic<bool> never = false;
    Game game;
    while (game.status() == Status::Ongoing) {
        const SearchRequest request = request_for(game, {}, random.next());
        game.play(choose_move(levels[index(game.position().side_to_move())], request, never)->best_move());
    }
    return {.tags = {{"White", std::string(name(levels[0]))}, {"Black", std::string(name(levels[1]))}},
            .game = game};
}

Result<std::vector<Game>> games_to_review(const ReviewCheck& check) {
    if (!std::filesystem::exists(check.games_file)) {
        std::ofstream file(check.games_file);
        Random random(1);
        for (int played = 0; file && played < check.games_to_play; ++played) {
            file << write_pgn(weak_game(random));
        }
    }
    std::ifstream file(check.games_file, std::ios::binary);
    if (!file) {
        return fail("cannot open {}", check.games_file);
    }
    std::vector<Game> games;
    PgnReader reader(file);
    while (const auto read = reader.next()) {
        if (!*read) {
            return fail("{}: game {}, {}", check.games_file, games.size() + 1, read->error().message);
        }
        games.push_back((*read)->game);
    }
    return games;
}

struct Agreement {
    Share blunders_caught;
    /// Of the moves that lose less, and are blunders only for allowing or losing a mate.
    Share mates_caught;
    Share sound_moves_marked;
    /// Of the review's own mistakes and blunders.
    Share unexplained;
    /// Of those that it is sure of, and of the rest: the moves that the judge would not mark at all.
    Share sure_and_harmless;
    Share unsure_and_harmless;
    /// The review's centipawns and the judge's, where neither sees a mate.
    std::vector<std::pair<int, int>> centipawns;
};

void compare(const Game& game, const coach::Review& review, const std::vector<Evaluation>& judged,
             Agreement& agreement, std::ostream& out) {
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const coach::MoveReview& move = review.moves[ply];
        const bool marked = move.verdict >= MoveVerdict::Mistake;
        const double drop = win_drop(move.mover, judged[ply], judged[ply + 1]);
        const bool sound = drop < sound_drop;
        const bool blunder = drop >= coach::blunder_drop;
        if (blunder) {
            agreement.blunders_caught.add(marked);
        } else if (verdict_on(move.mover, judged[ply], judged[ply + 1]) == MoveVerdict::Blunder) {
            agreement.mates_caught.add(marked);
        }
        if (sound) {
            agreement.sound_moves_marked.add(marked);
        }
        if (marked) {
            agreement.unexplained.add(move.why->claim == coach::Claim::None);
            (move.is_unsure() ? agreement.unsure_and_harmless : agreement.sure_and_harmless)
                .add(verdict_on(move.mover, judged[ply], judged[ply + 1]) == MoveVerdict::Ok);
        }
        const Evaluation& ours = review.positions[ply].evaluation;
        if (marked ? sound : blunder) {
            const Position& position = game.positions()[ply];
            out << fmt::format("{} {} at {}: {} to {}, but the judge has {} to {}\n", name(move.verdict),
                               to_san(position, move.played), to_fen(position), ours.centipawns,
                               review.positions[ply + 1].evaluation.centipawns, judged[ply].centipawns,
                               judged[ply + 1].centipawns);
        }
        if (!ours.mate_in && !judged[ply].mate_in) {
            agreement.centipawns.emplace_back(ours.centipawns, judged[ply].centipawns);
        }
    }
}

/// The root mean square difference in Win% from the judge, once the review's centipawns are scaled.
double scaled_error(const Agreement& agreement, double scale) {
    double squares = 0;
    for (const auto& [ours, theirs] : agreement.centipawns) {
        squares += std::pow(coach::win_percent(scale * ours) - coach::win_percent(theirs), 2);
    }
    return std::sqrt(squares / std::max(1.0, static_cast<double>(agreement.centipawns.size())));
}

double best_scale(const Agreement& agreement) {
    double best = 1;
    for (int hundredths = 20; hundredths <= 500; ++hundredths) {
        if (scaled_error(agreement, hundredths / 100.0) < scaled_error(agreement, best)) {
            best = hundredths / 100.0;
        }
    }
    return best;
}

Result<bool> hold_reviews(const std::vector<Game>& games, Judge& judge, const coach::Effort& effort,
                          std::ostream& out) {
    Agreement agreement;
    std::size_t moves = 0;
    const std::atomic<bool> never = false;
    for (const Game& game : games) {
        const auto judged = judge.evaluate(game);
        if (!judged) {
            return refuse(judged.error());
        }
        compare(game, *review_game(game, effort, never), *judged, agreement, out);
        moves += game.moves().size();
    }

    const double scale = best_scale(agreement);
    out << fmt::format("{} games, {} moves\n", games.size(), moves)
        << fmt::format("the judge's blunders marked: {}\n", describe(agreement.blunders_caught))
        << fmt::format("its blunders by the rule on mates alone, marked: {}\n",
                       describe(agreement.mates_caught))
        << fmt::format("sound moves marked: {}\n", describe(agreement.sound_moves_marked))
        << fmt::format("marked with no reason: {}\n", describe(agreement.unexplained))
        << fmt::format("sure marks that the judge would not give: {}\n",
                       describe(agreement.sure_and_harmless))
        << fmt::format("unsure marks, likewise: {}\n", describe(agreement.unsure_and_harmless))
        << fmt::format("Win% differs by {:.1f} points RMS, and by {:.1f} with our centipawns times {:.2f}\n",
                       scaled_error(agreement, 1), scaled_error(agreement, scale), scale);
    return agreement.blunders_caught.rate() >= least_blunders_caught &&
           agreement.sound_moves_marked.rate() <= most_sound_moves_marked &&
           agreement.unexplained.rate() <= most_unexplained;
}

/// The points of Win% that the hint at the end of `game` loses.
Result<double> loss_of_hint(Game game, Judge& judge, std::ostream& out) {
    const std::atomic<bool> never = false;
    const Position position = game.position();
    const Move hint = coach::find_hint(game, coach::hint_nodes, never)->line.front();
    const auto before = judge.evaluate_end(game);
    game.play(hint);
    const auto after = before ? judge.evaluate_end(game) : before;
    if (!after) {
        return refuse(after.error());
    }
    const double drop = win_drop(position.side_to_move(), *before, *after);
    if (drop >= coach::mistake_drop) {
        out << fmt::format("{} at {} loses {:.0f} points\n", to_san(position, hint), to_fen(position), drop);
    }
    return drop;
}

Result<bool> hold_hints(const std::vector<Game>& games, Judge& judge, int every, std::ostream& out) {
    Share bad_hints;
    int moves = 0;
    for (Game game : games) {
        while (game.undo()) {
            if (++moves % every != 0) {
                continue;
            }
            const auto loss = loss_of_hint(game, judge, out);
            if (!loss) {
                return refuse(loss.error());
            }
            bad_hints.add(*loss >= coach::mistake_drop);
        }
    }
    out << fmt::format("hints that lose {} points: {}\n", coach::mistake_drop, describe(bad_hints));
    return bad_hints.total > 0 && bad_hints.rate() <= most_bad_hints;
}

}  // namespace

Result<bool> check_review(const Contestant& judge, const ReviewCheck& check, std::ostream& out) {
    const auto games = games_to_review(check);
    if (!games) {
        return refuse(games.error());
    }
    auto opinions = Judge::start(judge, check.cache_file);
    if (!opinions) {
        return refuse(opinions.error());
    }
    return check.hint_every > 0 ? hold_hints(*games, *opinions, check.hint_every, out)
                                : hold_reviews(*games, *opinions, check.effort, out);
}

}  // namespace parlor::chess::tools
