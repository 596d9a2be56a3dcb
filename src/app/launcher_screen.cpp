#include "app/launcher_screen.hpp"

#include "app/launcher_view.hpp"
#include "app/options_screen.hpp"
#include "screens/option_blocks.hpp"

namespace parlor {

std::string site_status(const text::Translator& text, const Platform& platform) {
    if (platform.download_failed) {
        return text.tr("Some files could not be downloaded.");
    }
    if (platform.update_waiting) {
        return text.tr("A new version is ready.");
    }
    return platform.ready_offline ? text.tr("Ready to play offline.") : std::string();
}

ui::AnyView LauncherScreen::render(ui::Controls& controls) {
    LauncherView view{.status = site_status(context().text, platform_)};
    for (const auto& game : games_) {
        view.cards.push_back(game->card(controls, view.cards.empty()));
    }
    view.links = {controls.button({.key = "options", .label = tr("options")},
                                  [this] { open<OptionsScreen>(context(), platform_, importer_); }),
                  about_link(context(), controls)};
    if (auto link = site_link(controls)) {
        view.links.push_back(std::move(*link));
    }
    return view;
}

std::optional<ui::Control> LauncherScreen::site_link(ui::Controls& controls) {
    if (platform_.download_failed) {
        return controls.button({.key = "retryDownload", .label = trc("a download", "retry"), .primary = true},
                               [this] { request(ui::SiteCommand::RetryDownload); });
    }
    if (platform_.update_waiting) {
        return controls.button({.key = "update", .label = tr("update"), .primary = true},
                               [this] { update(); });
    }
    if (platform_.install != InstallWay::None) {
        return controls.button({.key = "install", .label = tr("install")}, [this] { install(); });
    }
    return std::nullopt;
}

void LauncherScreen::request(ui::SiteCommand command) {
    context().effects.add(ui::SiteRequest{command});
}

void LauncherScreen::update() {
    // The launcher is never closed, so it outlasts the wait.
    context().saving.when_settled([this](bool saved) {
        if (saved) {
            request(ui::SiteCommand::Restart);
        } else {
            confirm(tr("update now?"),
                    tr("Your latest play has not been saved, and will be lost. To keep it, first export your "
                       "data from options."),
                    tr("update"), [this] { request(ui::SiteCommand::Restart); });
        }
    });
}

void LauncherScreen::install() {
    if (platform_.install == InstallWay::Prompt) {
        request(ui::SiteCommand::Install);
        return;
    }
    open_dialog([this](ui::Controls& controls) {
        return ui::PlainDialog{
            .title = tr("install Parlor"),
            .message = platform_.install == InstallWay::ShareMenu
                           ? tr("Open the browser’s Share menu, and choose “Add to Home Screen” or “Add to "
                                "Dock”. The installed app keeps its own saved games: to bring these, export "
                                "your data from options.")
                           : tr("Open the browser’s menu, and choose “Install” or “Add to Home screen”. If "
                                "it has neither, a bookmark also opens Parlor offline."),
            .buttons = {done_button(controls)}};
    });
}

}  // namespace parlor
