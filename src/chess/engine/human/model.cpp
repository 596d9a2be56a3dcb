#include "chess/engine/human/model.hpp"

#include "chess/engine/human/intuition.hpp"

namespace parlor::chess::human {

Model::Model(Weights weights) : intuition_(weights.intuition), calculation_(weights.calculation) {}

Forecast Model::foresee(const Situation& situation, int rating) {
    Forecast forecast = by_intuition(situation, rating);
    add_calculation(situation, rating, forecast);
    return forecast;
}

Forecast Model::by_intuition(const Situation& situation, int rating) {
    Forecast forecast{situation.position.legal_moves(), glance_at(situation.position, evaluator_), {}};
    forecast.scores = intuition_at(situation, rating, forecast.glances);
    return forecast;
}

void Model::add_calculation(const Situation& situation, int rating, Forecast& forecast) {
    forecast.candidates = calculate(situation, forecast.scores, engine_);
    correct(situation.position, rating, forecast.candidates, forecast.scores);
}

std::vector<int> Model::rescore(const Situation& situation, int rating, const Forecast& forecast) {
    std::vector<int> scores = intuition_at(situation, rating, forecast.glances);
    correct(situation.position, rating, forecast.candidates, scores);
    return scores;
}

std::vector<int> Model::intuition_at(const Situation& situation, int rating,
                                     std::span<const Glance> glances) {
    return blend_ratings(rating, [&](int number) {
        ask_intuition(situation, learnt_rating(number), glances, question_);
        return intuition_.scores(question_);
    });
}

void Model::correct(const Position& position, int rating, std::span<const Candidate> candidates,
                    std::vector<int>& scores) {
    const std::vector<int> corrections = blend_ratings(rating, [&](int number) {
        ask_calculation(position, learnt_rating(number), scores, candidates, question_);
        return calculation_.scores(question_);
    });
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        scores[candidates[rank].place] += corrections[rank];
    }
}

}  // namespace parlor::chess::human
