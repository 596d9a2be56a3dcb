#include "chess/screens/setup/clock_dialog.hpp"

#include <array>

#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::array<Allowance, 6> clock_presets{{
    {},
    {minutes(1)},
    {minutes(3), seconds(2)},
    {minutes(5)},
    {minutes(10), seconds(5)},
    {minutes(30)},
}};

int minutes_on(const Allowance& clock) {
    return static_cast<int>(std::chrono::ceil<minutes>(clock.initial).count());
}

}  // namespace

ui::AnyView ClockDialog::render(ui::Controls& controls) {
    ui::Blocks blocks{presets(controls)};
    blocks.emplace_back(controls.toggle(
        {.key = "uneven",
         .label = tr("sides differ"),
         .enabled = timed(),
         .chosen = setup_.other_clock.has_value()},
        [this](bool on) { setup_.other_clock = on ? std::optional(setup_.clock) : std::nullopt; }));
    if (setup_.other_clock) {
        blocks.emplace_back(ui::HeadingBlock{owner_of_clock(setup_.player)});
    }
    blocks.emplace_back(minutes_stepper(controls, "minutes", setup_.clock));
    blocks.emplace_back(increment_stepper(controls, "increment", setup_.clock));
    if (setup_.other_clock) {
        blocks.emplace_back(ui::HeadingBlock{owner_of_clock(opposite(setup_.player))});
        blocks.emplace_back(minutes_stepper(controls, "otherMinutes", *setup_.other_clock));
        blocks.emplace_back(increment_stepper(controls, "otherIncrement", *setup_.other_clock));
    } else {
        blocks.emplace_back(ui::TextBlock{
            .text = tr("3 + 2 means three minutes each, and an increment of two seconds for every move."),
            .small = true});
    }
    return ui::PlainDialog{
        .title = tr("clock"),
        .blocks = std::move(blocks),
        .buttons = {controls.button({.key = "done", .label = tr("done"), .primary = true, .focused = true},
                                    [this] { close(); })}};
}

ui::ChoiceBlock ClockDialog::presets(ui::Controls& controls) {
    ui::ChoiceBlock choice{.columns = 3};
    for (const Allowance& preset : clock_presets) {
        choice.options.push_back(controls.button({.key = "clock" + std::to_string(minutes_on(preset)),
                                                  .label = allowance_text(context().text, preset),
                                                  .spoken = spoken_allowance(context().text, preset),
                                                  .chosen = setup_.clock == preset && !setup_.other_clock},
                                                 [this, preset] {
                                                     setup_.clock = preset;
                                                     setup_.other_clock.reset();
                                                 }));
    }
    return choice;
}

ui::StepperBlock ClockDialog::minutes_stepper(ui::Controls& controls, const std::string& key,
                                              Allowance& clock) {
    return controls.stepper(key, trc("on a clock", "time"), allowance_text(context().text, {clock.initial}),
                            minutes_on(clock), {1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180},
                            [&clock](int count) { clock.initial = minutes(count); });
}

ui::StepperBlock ClockDialog::increment_stepper(ui::Controls& controls, const std::string& key,
                                                Allowance& clock) {
    const std::vector<int> steps{0, 1, 2, 3, 5, 10, 15, 20, 30, 60};
    ui::StepperBlock stepper =
        controls.stepper(key, tr("increment"), seconds_text(context().text, clock.increment),
                         static_cast<int>(clock.increment.count()), timed() ? steps : std::vector<int>{},
                         [&clock](int count) { clock.increment = seconds(count); });
    stepper.less.enabled = stepper.more.enabled = timed();
    return stepper;
}

std::string ClockDialog::owner_of_clock(Color side) const {
    if (setup_.mode == Mode::TwoPlayer) {
        return side_name(context().text, side);
    }
    return side == setup_.player ? tr("you") : tr("computer");
}

}  // namespace parlor::chess
