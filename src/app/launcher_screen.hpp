#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "app/your_data_screen.hpp"
#include "screens/game_module.hpp"

namespace parlor {

/// A line on how the site stands. Empty on the desktop.
std::string site_status(const text::Translator& text, const Platform& platform);

/// The first page: both games, and what each has in progress.
class LauncherScreen : public ui::Screen {
public:
    LauncherScreen(ui::Context& context, const std::vector<std::unique_ptr<ui::GameModule>>& games,
                   const Platform& platform, Importer importer)
        : Screen(context), games_(games), platform_(platform), importer_(std::move(importer)) {}

    std::string title() const override { return "parlor"; }
    ui::AnyView render(ui::Controls& controls) override;
    void back() override {}

private:
    /// The one thing, if any, that the player can do about the site.
    std::optional<ui::Control> site_link(ui::Controls& controls);
    void request(ui::SiteCommand command);
    void update();
    void install();

    const std::vector<std::unique_ptr<ui::GameModule>>& games_;
    const Platform& platform_;
    Importer importer_;
};

}  // namespace parlor
