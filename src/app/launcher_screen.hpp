#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "app/your_data_screen.hpp"
#include "screens/game_module.hpp"

namespace parlor {

/// The first page: both games, and what each has in progress.
class LauncherScreen : public ui::Screen {
public:
    LauncherScreen(ui::Context& context, const std::vector<std::unique_ptr<ui::GameModule>>& games,
                   Importer importer)
        : Screen(context), games_(games), importer_(std::move(importer)) {}

    std::string title() const override { return "parlor"; }
    ui::AnyView render(ui::Controls& controls) override;
    void back() override {}

private:
    const std::vector<std::unique_ptr<ui::GameModule>>& games_;
    Importer importer_;
};

}  // namespace parlor
