#pragma once

#include <vector>

#include "chess/engine/human/calculation.hpp"
#include "chess/engine/human/glance.hpp"
#include "chess/engine/human/network.hpp"
#include "chess/engine/human/weights.hpp"

namespace parlor::chess::human {

/// How likely a person is to play each move of a position.
struct Forecast {
    MoveList moves;
    std::vector<Glance> glances;
    std::vector<int> scores;  ///< for each move, in `score_unit`s
    std::vector<Candidate> candidates{};

    /// For each move, out of `certainty`.
    std::vector<int> chances() const { return chances_of(scores); }
};

/// Foresees people's moves in two steps: intuition scores every move, and calculation corrects the scores of
/// the likeliest after a short search. The same question gets the same answer on every platform. Each thread
/// needs its own.
///
/// The position must have a legal move.
class Model {
public:
    /// Throws if the weights are missing.
    explicit Model(Weights weights = built_in_weights());

    /// Both steps.
    Forecast foresee(const Situation& situation, int rating);

    Forecast by_intuition(const Situation& situation, int rating);
    void add_calculation(const Situation& situation, int rating, Forecast& forecast);

    /// The scores at another rating, from the searches that `forecast` already has.
    std::vector<int> rescore(const Situation& situation, int rating, const Forecast& forecast);

private:
    std::vector<int> intuition_at(const Situation& situation, int rating, std::span<const Glance> glances);
    void correct(const Position& position, int rating, std::span<const Candidate> candidates,
                 std::vector<int>& scores);

    Network intuition_;
    Network calculation_;
    strong::Evaluator evaluator_;
    strong::Engine engine_{{.hash_megabytes = 1, .network = false}};
    Question question_;
};

}  // namespace parlor::chess::human
