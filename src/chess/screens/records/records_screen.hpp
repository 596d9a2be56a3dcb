#pragma once

#include <utility>
#include <vector>

#include "screens/screen.hpp"

namespace parlor::chess {

/// The player's career against the computer: trophies, rating, results and bests.
class RecordsScreen : public ui::Screen {
public:
    RecordsScreen(ui::Context& context, std::vector<ui::Sheet> sheets)
        : Screen(context), sheets_(std::move(sheets)) {}

    std::string title() const override { return tr("records"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    std::vector<ui::Sheet> sheets_;
    int page_ = 0;
};

}  // namespace parlor::chess
