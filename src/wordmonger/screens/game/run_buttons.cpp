#include "wordmonger/screens/game/run_buttons.hpp"

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/level.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {

// A message below spells this number out.
static_assert(endgame_tiles == 20);

/// A refused word can be added until its tiles move.
void RunButtons::follow(const Events& events, const State& state) {
    for (const Event& event : events) {
        const auto* refused = std::get_if<WordRefused>(&event);
        if (refused != nullptr && refused->reason == WordRefusal::NotAWord && state.is_relaxed() &&
            !WordText(context_.text, state.language).is_offensive(refused->word)) {
            addable_ = *refused;
        } else if (!std::holds_alternative<BonusStarted>(event)) {
            addable_.reset();
        }
    }
}

std::optional<RunBar> RunButtons::render(ui::Controls& controls, TimedRun& run) {
    const text::Translator& text = context_.text;
    const State& state = run.state();
    if (is_timed(state)) {
        const bool offers_end = state.rush_ticks_left && state.tuning().may_end_rush;
        return offers_end ? std::optional(RunBar{{end_button(controls, run)}}) : std::nullopt;
    }
    RunBar bar;
    if (state.is_relaxed()) {
        bar.buttons.push_back(
            controls.button({.key = "hint", .label = text.tr("hint")}, [this, &run] { give_hint(run); }));
    }
    if (addable_) {
        bar.buttons.push_back(controls.button(
            {.key = "addWord",
             .label = text.tr("add word"),
             .detail = text.tr("makes “{0}” one of your own words, and plays it", text_of(addable_->word))},
            [this, &run, refused = *addable_] { add_word(run, refused); }));
    } else if (state.tuning().may_undo) {
        bar.buttons.push_back(
            controls.button({.key = "undo", .label = text.tr("undo"), .enabled = run.session().can_undo()},
                            [&run] { run.give(Undo{}); }));
    }
    if (state.on_journey()) {
        bar.buttons.push_back(controls.button(
            {.key = "restart", .label = text.tr("restart"), .enabled = !state.over}, restart_));
    }
    if (state.is_relaxed() || plan_of(state).aim == Aim::Score) {
        bar.buttons.push_back(end_button(controls, run));
    }
    return bar;
}

ui::Control RunButtons::end_button(ui::Controls& controls, TimedRun& run) const {
    const text::Translator& text = context_.text;
    const State& state = run.state();
    ui::Control button{.key = "endLevel", .label = text.tr("end level"), .enabled = may_end_level(state)};
    if (state.on_journey()) {
        button.label = text.tr("finish");
        button.detail = text.tr("possible once the score is reached");
        button.primary = button.enabled && slides_left(state) == 0;
    } else {
        button.detail = state.is_relaxed() ? text.tr("possible with 20 tiles or fewer")
                                           : text.tr("possible while no bomb burns");
        button.primary = button.enabled;
    }
    return controls.button(std::move(button), [&run] { run.give(EndLevel{}); });
}

void RunButtons::give_hint(TimedRun& run) {
    if (run.phase() != TimedRun::Phase::Playing) {
        return;
    }
    if (run.find_hint()) {
        presenter_.commentary().follow(run);
    } else {
        presenter_.announce(
            {context_.text.tr("no hint"), context_.text.tr("no good word is within one slide")}, run.state());
    }
}

void RunButtons::add_word(TimedRun& run, const WordRefused& refused) {
    if (OwnWords own = records_.own_words(); own.add(refused.word)) {
        run.play_own_word({refused.cells.front(), refused.cells.back()}, own.all());
    } else {
        context_.effects.notify(context_.text.tr(
            "You have added {0} words, which is the limit. You can remove some in the options.",
            most_own_words));
    }
}

}  // namespace parlor::wordmonger
