#pragma once

#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Sets the clocks: a preset or any time, for both sides or for each.
class ClockDialog : public ui::Screen {
public:
    ClockDialog(ui::Context& context, MatchSetup& setup) : Screen(context, Kind::Dialog), setup_(setup) {}

    ui::AnyView render(ui::Controls& controls) override;

private:
    bool timed() const { return setup_.clock.initial.count() > 0; }
    ui::ChoiceBlock presets(ui::Controls& controls);
    ui::StepperBlock minutes_stepper(ui::Controls& controls, const std::string& key, Allowance& clock);
    ui::StepperBlock increment_stepper(ui::Controls& controls, const std::string& key, Allowance& clock);
    std::string owner_of_clock(Color side) const;

    MatchSetup& setup_;
};

}  // namespace parlor::chess
