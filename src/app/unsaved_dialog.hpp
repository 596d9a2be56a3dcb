#pragma once

#include "screens/screen.hpp"

namespace parlor {

/// Stands in the way of closing while changes are unsaved, and offers to export them.
class UnsavedDialog : public ui::Screen {
public:
    explicit UnsavedDialog(ui::Context& context) : Screen(context, Kind::Dialog) {}

    ui::AnyView render(ui::Controls& controls) override;
};

}  // namespace parlor
