#include "wordmonger/screens/menu/options_screen.hpp"

#include "screens/option_blocks.hpp"
#include "wordmonger/screens/records/records.hpp"

namespace parlor::wordmonger {

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("help")});
    blocks.emplace_back(
        setting_toggle(context(), controls, {.key = "tutorial", .label = tr("tutorial")}, tutorial_switch));
    blocks.emplace_back(ui::TextBlock{
        .text = tr("When this is on, your next new game starts by showing you the moves."), .small = true});
    add_languages(blocks, context(), controls);
    return ui::PlainPage{.blocks = std::move(blocks)};
}

}  // namespace parlor::wordmonger
