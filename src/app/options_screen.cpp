#include "app/options_screen.hpp"

#include "screens/option_blocks.hpp"

namespace parlor {

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    if (platform_.can_vibrate) {
        blocks.emplace_back(setting_toggle(context(), controls,
                                           {.key = "vibration", .label = tr("vibration")}, ui::vibration));
    }
    blocks.emplace_back(ui::HeadingBlock{tr("display")});
    if (platform_.can_fill_screen) {
        blocks.emplace_back(setting_toggle(context(), controls,
                                           {.key = "fullScreen", .label = tr("full screen"), .focused = true},
                                           ui::full_screen));
    }
    blocks.emplace_back(setting_toggle(
        context(), controls,
        {.key = "reducedMotion", .label = tr("reduced motion"), .focused = !platform_.can_fill_screen},
        ui::reduced_motion));
    add_languages(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("backup")});
    blocks.emplace_back(
        ui::ButtonsBlock{{controls.button({.key = "yourData", .label = tr("your data")},
                                          [this] { open<YourDataScreen>(context(), importer_); })}});
    return ui::PlainPage{.blocks = std::move(blocks)};
}

}  // namespace parlor
