#include "chess/coach/people.hpp"

#include <cmath>

#include "chess/coach/measures.hpp"
#include "chess/engine/human/model.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess::coach {
namespace {

constexpr int middling_rating = 1450;
/// An easier move is looked for only where fewer than one in so many would find the best, and must be so many
/// times as likely.
constexpr int hard_to_find = 5;
constexpr int times_easier = 3;
/// In points of Win%. Well under an inaccuracy, to leave room for the search's own error.
constexpr double about_as_good = 2;

constexpr int fewest_rated_moves = 10;
/// A player's moves are not independent, so together they tell less than their product says.
constexpr double weight_of_a_move = 0.7;

/// The likeliest move that is neither, if it is worth a search.
std::optional<Move> easier_than(Move best, Move played, const human::Forecast& forecast) {
    const std::vector<int> chances = forecast.chances();
    int least = chances[human::place_of(best, forecast.moves)];
    if (least * hard_to_find > human::certainty) {
        return std::nullopt;
    }
    least = std::max(least * times_easier, human::certainty / 10);
    std::optional<Move> easier;
    for (std::size_t place = 0; place < chances.size(); ++place) {
        if (chances[place] > least && forecast.moves[place] != played) {
            least = chances[place];
            easier = forecast.moves[place];
        }
    }
    return easier;
}

}  // namespace

std::optional<People> ask_people(const Game& game, std::size_t ply, const Analysis& before,
                                 const Evaluation& after, Analyst& analyst, std::uint64_t nodes) {
    const Position& position = game.positions()[ply];
    const Move played = game.moves()[ply];
    if (played == null_move || position.legal_moves().size() < 2) {
        return std::nullopt;
    }
    const Color mover = position.side_to_move();
    const Move best = before.line.front();
    const bool is_marked = best != played && verdict_on(mover, before.evaluation, after) != MoveVerdict::Ok;

    human::Model model;
    const std::vector<human::PastMove> recent = human::recent_moves(game, ply);
    const human::Situation situation{position, std::span(game.history()).first(ply), recent};
    const human::Forecast forecast = model.foresee(situation, middling_rating);
    People people;
    for (int number = 0; number < human::learnt_ratings; ++number) {
        const auto chances =
            human::chances_of(model.rescore(situation, human::learnt_rating(number), forecast));
        people.played.push_back(chances[human::place_of(played, forecast.moves)]);
        if (is_marked) {
            people.best.push_back(chances[human::place_of(best, forecast.moves)]);
        }
    }
    // Nothing is about as good as a mate.
    if (const auto easier = easier_than(best, played, forecast);
        easier && is_marked && !before.evaluation.mate_in && !before.is_unsure) {
        const auto history = std::span(game.history()).first(ply + 1);
        const Evaluation worth = analyst.best_play(position.play(*easier), history, nodes).evaluation;
        if (win_drop(mover, before.evaluation, worth) < about_as_good &&
            win_drop(mover, worth, after) >= inaccuracy_drop) {
            people.easier = easier;
        }
    }
    return people;
}

int within_learnt(int rating) {
    constexpr int step = 50;
    return (std::clamp(rating, human::learnt_rating(0), human::learnt_rating(human::learnt_ratings - 1)) +
            step / 2) /
           step * step;
}

double chance_at(const Popularity& popularity, int rating) {
    const auto chance = human::blend_ratings(within_learnt(rating),
                                             [&](int number) { return std::vector{popularity[number]}; });
    return static_cast<double>(chance.front()) / human::certainty;
}

double findability(const Analysis& analysis) {
    const auto& people = analysis.people;
    return people && !people->best.empty() ? chance_at(people->best, middling_rating) : 1;
}

std::optional<PlayedRating> played_rating(std::span<const Analysis> analyses, Color first_mover, Color side) {
    std::array<double, human::learnt_ratings> evidence{};
    int moves = 0;
    for (std::size_t ply = side == first_mover ? 0 : 1; ply < analyses.size(); ply += 2) {
        if (const auto& people = analyses[ply].people) {
            std::ranges::transform(evidence, people->played, evidence.begin(), [](double sum, int chance) {
                return sum + weight_of_a_move * std::log(chance);
            });
            ++moves;
        }
    }
    if (moves < fewest_rated_moves) {
        return std::nullopt;
    }
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int number = 0; number < human::learnt_ratings; ++number) {
        const double weight = std::exp(evidence[number] - std::ranges::max(evidence));
        const double rating = human::learnt_rating(number);
        total += weight;
        sum += weight * rating;
        squares += weight * rating * rating;
    }
    const double mean = sum / total;
    // Each learnt rating stands for a whole step, and people stray from their own rating from game to game.
    constexpr double least_doubt = 150;
    const double variance = squares / total - mean * mean + least_doubt * least_doubt;
    return PlayedRating{static_cast<int>(std::lround(mean)),
                        static_cast<int>(std::lround(std::sqrt(variance)))};
}

int rating_for(const PgnGame& game, const Review& review, Color side) {
    if (const auto tagged = parse_integer<int>(game.tag(side == Color::White ? "WhiteElo" : "BlackElo"));
        tagged > 0) {
        return within_learnt(*tagged);
    }
    const auto played = played_rating(review.positions, game.game.start().side_to_move(), side);
    return within_learnt(played ? played->rating : middling_rating);
}

}  // namespace parlor::chess::coach
