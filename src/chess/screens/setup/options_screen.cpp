#include "chess/screens/setup/options_screen.hpp"

#include "chess/screens/setup/setup_blocks.hpp"
#include "screens/option_blocks.hpp"

namespace parlor::chess {

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("theme")});
    blocks.push_back(theme_picker(context(), controls));
    add_languages(blocks, context(), controls);
    blocks.emplace_back(ui::MenuBlock{.links = {about_link(context(), controls)}, .small = true});
    return ui::PlainPage{.blocks = std::move(blocks)};
}

}  // namespace parlor::chess
