#pragma once

#include <optional>

#include "screens/screen.hpp"
#include "wordmonger/screens/game/run_presenter.hpp"
#include "wordmonger/screens/records/records.hpp"

namespace parlor::wordmonger {

/// The buttons under the board: a hint, undo, adding a word, restarting and ending the level.
class RunButtons {
public:
    RunButtons(ui::Context& context, Records& records, RunPresenter& presenter, ui::Handler restart)
        : context_(context), records_(records), presenter_(presenter), restart_(std::move(restart)) {}

    /// Notes whether a word has been refused that the player could add.
    void follow(const Events& events, const State& state);

    /// Nothing while the run has no use for any.
    std::optional<RunBar> render(ui::Controls& controls, TimedRun& run);

private:
    void give_hint(TimedRun& run);
    void add_word(TimedRun& run, const WordRefused& refused);
    ui::Control end_button(ui::Controls& controls, TimedRun& run) const;

    ui::Context& context_;
    Records& records_;
    RunPresenter& presenter_;
    ui::Handler restart_;
    std::optional<WordRefused> addable_;
};

}  // namespace parlor::wordmonger
