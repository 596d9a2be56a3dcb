#include "app/launcher_screen.hpp"

#include "app/launcher_view.hpp"
#include "app/options_screen.hpp"
#include "screens/option_blocks.hpp"

namespace parlor {

ui::AnyView LauncherScreen::render(ui::Controls& controls) {
    LauncherView view;
    for (const auto& game : games_) {
        view.cards.push_back(game->card(controls, view.cards.empty()));
    }
    view.links = {controls.button({.key = "options", .label = tr("options")},
                                  [this] { open<OptionsScreen>(context(), importer_); }),
                  about_link(context(), controls)};
    return view;
}

}  // namespace parlor
