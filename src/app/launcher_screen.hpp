#pragma once

#include <memory>
#include <span>

#include "screens/game_module.hpp"

namespace parlor {

/// The first page: both games, and what each has in progress.
class LauncherScreen : public ui::Screen {
public:
    LauncherScreen(ui::Context& context, std::span<const std::unique_ptr<ui::GameModule>> games)
        : Screen(context), games_(games) {}

    std::string title() const override { return "parlor"; }
    ui::AnyView render(ui::Controls& controls) override;
    void back() override {}

private:
    std::span<const std::unique_ptr<ui::GameModule>> games_;
};

}  // namespace parlor
