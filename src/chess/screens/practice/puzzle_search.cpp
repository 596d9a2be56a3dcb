#include "chess/screens/practice/puzzle_search.hpp"

#include <algorithm>

#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/screens/review/review_job.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {

void PuzzleSearch::start() {
    job_.cancel();
    match_ids_ = held_matches(context_.store);
    std::ranges::copy(coach::unmined_matches(context_.store), std::back_inserter(match_ids_));
    done_ = 0;
    take_next();
}

std::optional<ui::ProgressBlock> PuzzleSearch::progress() const {
    if (!running()) {
        return std::nullopt;
    }
    return ui::ProgressBlock{
        context_.text.trn("{0} game still to look through", "{0} games still to look through",
                          match_ids_.size() - done_),
        (static_cast<double>(done_) + share_of_game_) / static_cast<double>(match_ids_.size())};
}

void PuzzleSearch::take_next() {
    share_of_game_ = 0;
    for (; done_ < match_ids_.size(); ++done_) {
        const std::uint64_t id = match_ids_[done_];
        const auto held = load_held_match(context_.store, id);
        if (const auto match = held ? held : load_finished_match(context_.store, id)) {
            review(*match);
            return;
        }
        coach::mark_mined(context_.store, id);
        release_match(context_.store, id);
    }
}

void PuzzleSearch::review(const Match& match) {
    job_.start(
        ReviewRequest{.game = match.game(), .in_background = true},
        [this, match](AnalysedGame analysed) {
            coach::mine_match(context_.store, match,
                              coach::review_from(match.game(), std::move(analysed.positions)),
                              context_.host.now());
            release_match(context_.store, match.state().id);
            ++done_;
            take_next();
            on_change_();
        },
        [this](const std::string& cause) {
            on_change_();
            const text::Translator& text = context_.text;
            context_.stack.top()->confirm(text.tr("no review"),
                                          text.tr("The game could not be analysed: {0}", cause),
                                          text.tr("try again"), [this] { start(); });
        },
        [this](const coach::Headway& progress) { share_of_game_ = progress.done; });
}

}  // namespace parlor::chess
