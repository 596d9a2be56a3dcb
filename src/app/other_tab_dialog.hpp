#pragma once

#include "screens/screen.hpp"

namespace parlor {

/// Covers the launcher while another tab has the player's data, so that no play is made only to be lost.
class OtherTabDialog : public ui::Screen {
public:
    explicit OtherTabDialog(ui::Context& context) : Screen(context, Kind::Dialog) {}

    ui::AnyView render(ui::Controls& controls) override;
    void back() override {}
};

}  // namespace parlor
