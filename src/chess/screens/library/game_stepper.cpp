#include "chess/screens/library/game_stepper.hpp"

#include <algorithm>
#include <array>

#include "chess/coach/phrases.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

struct StepInput {
    GameStepper::Step step;
    input::KeyName key;
    const char* control;
    const char* icon;
    std::string_view label;
};

constexpr std::array<StepInput, 4> step_inputs{{
    {GameStepper::Step::ToStart, input::KeyName::Home, "firstStep", "icons/first", text::mark("start")},
    {GameStepper::Step::Back, input::KeyName::Left, "backStep", "icons/back", text::mark("previous move")},
    {GameStepper::Step::Forward, input::KeyName::Right, "forwardStep", "icons/forward",
     text::mark("next move")},
    {GameStepper::Step::ToEnd, input::KeyName::End, "lastStep", "icons/last", text::mark("end")},
}};

}  // namespace

GameStepper::GameStepper(ui::Context& context, PgnGame game, ui::Handler on_step)
    : context_(context), game_(std::move(game)), on_step_(std::move(on_step)) {}

std::string GameStepper::numbered_move() const {
    return coach::shown_line(before(), std::span(game_.game.moves()).subspan(ply_ - 1, 1));
}

void GameStepper::go_to(int ply) {
    const int wanted = std::clamp(ply, 0, plies());
    if (wanted == ply_) {
        return;
    }
    ply_ = wanted;
    shown_ = TrackedPosition::at(game_.game, ply_);
    context_.effects.say(ply_ == 0 ? to_move_text(context_.text, shown_.position.side_to_move())
                                   : move_words(context_.text, before(), game_.game.moves()[ply_ - 1]));
    on_step_();
}

ui::Control GameStepper::button(ui::Controls& controls, Step step) {
    const StepInput& way = *std::ranges::find(step_inputs, step, &StepInput::step);
    return controls.button({.key = way.control,
                            .label = context_.text.tr(way.label),
                            .icon = way.icon,
                            .focused = step == Step::Forward && plies() > 0},
                           [this, step] { take(step); });
}

MoveHistory GameStepper::history(ui::Controls& controls) {
    controls.on_key("steps", [this](const input::KeyPress& press) {
        if (const auto way = std::ranges::find(step_inputs, press.name, &StepInput::key);
            way != step_inputs.end()) {
            take(way->step);
        }
    });
    return moves_.view(context_.text, controls, ply_, [this](int ply) { go_to(ply); });
}

void GameStepper::take(Step step) {
    if (divert_ && divert_(step)) {
        return;
    }
    const std::array destinations{0, ply_ - 1, ply_ + 1, plies()};
    go_to(destinations[static_cast<std::size_t>(step)]);
}

}  // namespace parlor::chess
