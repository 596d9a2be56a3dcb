#pragma once

#include <string>
#include <tuple>

#include "screens/context.hpp"
#include "wordmonger/screens/game/run_presenter.hpp"
#include "wordmonger/screens/trophies/trophies.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor::wordmonger {

/// Watches a run for what reaches beyond it: a score to beat, and trophies.
class Ambition {
public:
    /// `start` is the run as it is taken up.
    Ambition(ui::Context& context, Records& records, const State& start);

    /// The next score to aim for, in words; empty if there is none.
    std::string aim(const State& state) const;

    /// Celebrates what has been reached since the last call. Call it when `state` has been recorded.
    void follow(const State& state, RunPresenter& presenter);

private:
    ui::Context& context_;
    Records& records_;
    /// A rival's score, the day's par or the player's best; 0 if there is none, or it has been passed.
    int target_ = 0;
    std::string target_name_;
    std::string passed_;
    TrophySet trophies_;
    /// What a trophy could have come with, when they were last looked for.
    std::tuple<int, int, bool> looked_at_;
};

}  // namespace parlor::wordmonger
