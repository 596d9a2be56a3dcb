#pragma once

#include <atomic>
#include <optional>

#include "chess/engine/human/grades.hpp"
#include "chess/engine/human/model.hpp"
#include "chess/engine/human/style.hpp"

namespace parlor::chess::human {

struct Choice {
    /// The move, with a short search's line and score for it.
    SearchResult result;
    /// From 0 for a move that plays itself to 100 where nothing stands out.
    int doubt = 0;
};

/// Plays as a person would: it draws its move by the model's chances, sharpened to the rating's strength.
/// The same request gives the same move on every platform, unless a limit on time ends a search.
///
/// The position must have a legal move.
class Player {
public:
    /// `on_depth` gets the chosen move, and then the best of the others if the request asks for more lines.
    Choice choose(Manner manner, const SearchRequest& request, const std::atomic<bool>& stop,
                  const DepthCallback& on_depth = {});

    /// Its chance of playing each legal move, out of about `certainty`. Those that it would never play have
    /// none.
    std::vector<int> chances(const Grade& grade, Style style, const SearchRequest& request,
                             const std::atomic<bool>& stop);

private:
    Forecast forecast_with(Style style, int rating, const Situation& situation);
    void favour_traps(int rating, const Situation& situation, Forecast& forecast);
    void deepen(int nodes, const SearchRequest& request, const std::atomic<bool>& stop, Forecast& forecast);
    Move way_to_win(const SearchRequest& request, const std::atomic<bool>& stop);
    SearchResult report(Move move, SearchRequest request, const std::atomic<bool>& stop,
                        const DepthCallback& on_depth);

    /// Made at first need, since the first move of a game does without.
    Model& model() { return model_ ? *model_ : model_.emplace(); }

    std::optional<Model> model_;
    strong::Engine engine_{{.hash_megabytes = 1, .network = false}};
};

}  // namespace parlor::chess::human
