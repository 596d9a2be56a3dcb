#include "chess/ui/puzzle_miner.hpp"

#include <algorithm>

#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess {

void PuzzleMiner::start() {
    work_.cancel();
    ids_ = held_matches(store_);
    std::ranges::copy(coach::unmined_matches(store_), std::back_inserter(ids_));
    done_ = 0;
    take_next();
}

void PuzzleMiner::cancel() {
    work_.cancel();
    ids_.clear();
    done_ = 0;
    emit changed();
}

double PuzzleMiner::progress() const {
    return ids_.empty() ? 0
                        : (static_cast<double>(done_) + share_of_game_) / static_cast<double>(ids_.size());
}

void PuzzleMiner::take_next() {
    share_of_game_ = 0;
    for (; done_ < ids_.size(); ++done_) {
        const std::uint64_t id = ids_[done_];
        const auto held = load_held_match(store_, id);
        if (const auto match = held ? held : load_finished_match(store_, id)) {
            review(*match);
            break;
        }
        coach::mark_mined(store_, id);
        release_match(store_, id);
    }
    emit changed();
}

void PuzzleMiner::review(const Match& match) {
    work_.start([this, match, effort = effort_](const auto& stop, const auto& post) {
        const auto report = [&](double share) {
            post([this, share] {
                share_of_game_ = share;
                emit changed();
            });
        };
        if (auto found = coach::review_game(match.game(), effort, stop, report)) {
            post([this, match, found = std::move(*found)] {
                shelf_.mine(match, found);
                emit mined();
                ++done_;
                take_next();
            });
        }
    });
}

}  // namespace parlor::chess
