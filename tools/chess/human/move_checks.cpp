#include <cmath>
#include <map>
#include <numeric>
#include <ostream>
#include <utility>

#include "base/random.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/people.hpp"
#include "chess/engine/human/player.hpp"
#include "tools/chess/human/checks.hpp"
#include "tools/chess/human/learner.hpp"

namespace parlor::chess::tools {
namespace {

constexpr std::size_t first_checked_ply = 10;
/// An opening position counts once so many games have reached it.
constexpr int fewest_games = 40;

struct Turn {
    const RatedGame* game;
    std::size_t ply;

    Game before() const { return game->replay().up_to(ply); }
    Move move() const { return game->moves[ply]; }
    int rating() const { return game->ratings[ply % 2]; }
};

/// A sample of the cohort's moves, which is always the same.
std::vector<Turn> turns_of(const Cohort& cohort) {
    std::vector<Turn> turns;
    for (const RatedGame& game : cohort.games) {
        for (std::size_t ply = first_checked_ply; ply < game.moves.size(); ++ply) {
            if (cohort.includes(game.ratings[ply % 2])) {
                turns.push_back({&game, ply});
            }
        }
    }
    Random(1).shuffle(turns);
    turns.resize(std::min(turns.size(), cohort.most));
    return turns;
}

struct Errors {
    double points = 0;
    double centipawns = 0;
    Share blunders;

    void add(Color mover, const coach::Evaluation& before, const coach::Evaluation& after) {
        const auto lead = [&](const coach::Evaluation& of) {
            return std::clamp(of.centipawns_for(mover), -1000, 1000);
        };
        const double drop = coach::win_drop(mover, before, after);
        points += std::max(drop, 0.0);
        centipawns += std::max(lead(before) - lead(after), 0);
        blunders.add(drop >= coach::blunder_drop);
    }

    std::string text() const {
        return fmt::format("{:.2f} points, {:.1f} cp, {:.1f}% blunders", points / blunders.total,
                           centipawns / blunders.total, 100 * blunders.rate());
    }
};

}  // namespace

Result<void> check_moves(const Cohort& cohort, const Contestant& peer, std::ostream& out) {
    auto engine = UciEngine::start(peer.engine);
    if (!engine) {
        return fail("{}", engine.error().message);
    }
    human::Model model;
    Fit fit;
    Share ours;
    Share theirs;
    std::vector<double> milliseconds;
    for (const Turn& turn : turns_of(cohort)) {
        const Game game = turn.before();
        const SearchRequest request = request_for(game);
        const auto start = std::chrono::steady_clock::now();
        const human::Forecast forecast =
            model.foresee({request.position, request.history, request.recent}, turn.rating());
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        const std::vector<int> chances = forecast.chances();
        const std::size_t played = human::place_of(turn.move(), forecast.moves);
        fit += {-std::log(static_cast<double>(chances[played]) / human::certainty), 0, 1};
        ours.add(std::cmp_equal(std::ranges::max_element(chances) - chances.begin(), played));
        const auto reply = engine->search(game, peer.limits);
        if (!reply) {
            return fail("{}", reply.error().message);
        }
        theirs.add(reply->move == turn.move());
    }
    if (milliseconds.empty()) {
        return fail("no game has a player near {}", cohort.rating);
    }
    std::ranges::sort(milliseconds);
    out << fmt::format(
        "{}: matched {}; log-loss {:.3f}; {} matched {}; median {:.1f} ms, longest {:.1f} ms\n",
        cohort.rating, describe(ours), fit.log_loss(), engine->name(), describe(theirs),
        milliseconds[milliseconds.size() / 2], milliseconds.back());
    return {};
}

Result<void> check_errors(const Cohort& cohort, Judge& judge, std::ostream& out) {
    const std::atomic<bool> never = false;
    human::Player player;
    Errors people;
    Errors opponent;
    for (const Turn& turn : turns_of(cohort)) {
        Game game = turn.before();
        const Color mover = game.position().side_to_move();
        const Move ours =
            player.choose({turn.rating()}, request_for(game, {}, turn.ply), never).result.best_move();
        const auto before = judge.evaluate_end(game);
        for (const auto& [move, errors] : {std::pair(turn.move(), &people), std::pair(ours, &opponent)}) {
            game.play(move);
            const auto after = before ? judge.evaluate_end(game) : before;
            if (!after) {
                return refuse(after.error());
            }
            errors->add(mover, *before, *after);
            game.undo();
        }
    }
    const auto excess = [](double ours, double theirs) { return 100 * (ours / theirs - 1); };
    out << fmt::format("{}, {} moves: people {}; Parlor {}; {:+.0f}%, {:+.0f}%, {:+.0f}%\n", cohort.rating,
                       people.blunders.total, people.text(), opponent.text(),
                       excess(opponent.points, people.points), excess(opponent.centipawns, people.centipawns),
                       excess(opponent.blunders.hits, people.blunders.hits));
    return {};
}

void check_openings(const Cohort& cohort, std::ostream& out) {
    struct Crossroads {
        Game game;
        std::vector<Move> played;
    };
    std::map<Key, Crossroads> reached;
    for (const RatedGame& rated : cohort.games) {
        Game game;
        for (std::size_t ply = 0; ply < std::min(rated.moves.size(), first_checked_ply);
             game.play(rated.moves[ply++])) {
            if (cohort.includes(rated.ratings[ply % 2])) {
                reached.try_emplace(game.position().key(), game)
                    .first->second.played.push_back(rated.moves[ply]);
            }
        }
    }
    std::erase_if(reached, [](const auto& each) { return std::ssize(each.second.played) < fewest_games; });
    const std::atomic<bool> never = false;
    human::Player player;
    double shared = 0;
    std::size_t moves = 0;
    for (const auto& [key, here] : reached) {
        const auto odds = player.chances(human::grade_at(cohort.rating), {}, request_for(here.game), never);
        const double scale = static_cast<double>(here.played.size()) / std::reduce(odds.begin(), odds.end());
        const MoveList legal = here.game.position().legal_moves();
        for (std::size_t place = 0; place < legal.size(); ++place) {
            shared += std::min(odds[place] * scale,
                               static_cast<double>(std::ranges::count(here.played, legal[place])));
        }
        moves += here.played.size();
    }
    out << fmt::format("{}: in {} positions, with {} moves, the choices overlap by {:.0f}%\n", cohort.rating,
                       reached.size(), moves, 100 * shared / static_cast<double>(moves));
}

void check_played_ratings(std::span<const RatedGame> games, std::ostream& out) {
    const std::atomic<bool> never = false;
    coach::Analyst analyst(never);
    Share within_one;
    Share within_two;
    double squares = 0;
    double ratings = 0;
    double rating_squares = 0;
    for (const RatedGame& rated : games) {
        const Game game = rated.replay();
        // The estimate rests on the moves alone, so the engine's part of a review is left out.
        std::vector<coach::Analysis> analyses;
        for (const Move move : rated.moves) {
            coach::Analysis analysis{.line = {move}};
            analysis.people = ask_people(game, analyses.size(), analysis, {}, analyst, 0);
            analyses.push_back(analysis);
        }
        for (const Color side : colors) {
            if (const auto played = coach::played_rating(analyses, Color::White, side)) {
                const double rating = rated.ratings[index(side)];
                const double error = std::abs(played->rating - rating);
                squares += error * error;
                ratings += rating;
                rating_squares += rating * rating;
                within_one.add(error <= played->doubt);
                within_two.add(error <= 2 * played->doubt);
            }
        }
    }
    const double count = within_one.total;
    out << fmt::format(
        "error {:.0f} RMS, where the ratings' own deviation is {:.0f}; within one deviation {}; within two "
        "{}\n",
        std::sqrt(squares / count), std::sqrt(rating_squares / count - std::pow(ratings / count, 2)),
        describe(within_one), describe(within_two));
}

}  // namespace parlor::chess::tools
