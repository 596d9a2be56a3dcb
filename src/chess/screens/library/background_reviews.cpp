#include "chess/screens/library/background_reviews.hpp"

#include "chess/saves/forms.hpp"
#include "chess/screens/review/review_job.hpp"

namespace parlor::chess::library {

std::vector<GamePlace> BackgroundReviews::unreviewed(GameList& own) const {
    constexpr int fewest_plies = 4;
    std::vector<GamePlace> games;
    for (int number = 0; number < own.count() && games.size() < most_games; ++number) {
        const Card card = read_card(own.card(number));
        if (card.plies >= fewest_plies && card.result != "*" &&
            !context_.store.contains({insights_collection, std::string(card.id)})) {
            games.push_back(own.place(number));
        }
    }
    return games;
}

void BackgroundReviews::start(const std::vector<GamePlace>& games) {
    waiting_.assign(games.begin(), games.end());
    asked_ = games.size();
    take_next();
}

void BackgroundReviews::stop() {
    job_.cancel();
    waiting_.clear();
}

std::optional<ui::ProgressBlock> BackgroundReviews::progress() const {
    if (waiting_.empty()) {
        return std::nullopt;
    }
    return ui::ProgressBlock{
        context_.text.trn("{0} game still to look through", "{0} games still to look through",
                          waiting_.size()),
        (static_cast<double>(asked_ - waiting_.size()) + share_of_game_) / static_cast<double>(asked_)};
}

void BackgroundReviews::take_next() {
    share_of_game_ = 0;
    std::optional<KeptGame> game;
    // One may have been deleted meanwhile.
    while (!waiting_.empty() && !(game = library_.open(waiting_.front()))) {
        waiting_.pop_front();
    }
    if (!game) {
        return;
    }
    job_.start(
        ReviewRequest{.game = game->pgn.game, .in_background = true},
        [this, reviewed = *game](AnalysedGame analysed) {
            library_.learn_from(reviewed,
                                coach::review_from(reviewed.pgn.game, std::move(analysed.positions)));
            waiting_.pop_front();
            take_next();
        },
        [this](const std::string& cause) {
            stop();
            context_.effects.notify(context_.text.tr("The game could not be analysed: {0}", cause));
        },
        [this](const coach::Headway& headway) { share_of_game_ = headway.done; });
}

}  // namespace parlor::chess::library
