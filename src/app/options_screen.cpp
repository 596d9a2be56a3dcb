#include "app/options_screen.hpp"

#include "screens/option_blocks.hpp"

namespace parlor {

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("display")});
    blocks.emplace_back(setting_toggle(context(), controls,
                                       {.key = "fullScreen", .label = tr("full screen"), .focused = true},
                                       ui::full_screen));
    blocks.emplace_back(setting_toggle(
        context(), controls, {.key = "reducedMotion", .label = tr("reduced motion")}, ui::reduced_motion));
    add_languages(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("backup")});
    blocks.emplace_back(
        ui::ButtonsBlock{{controls.button({.key = "yourData", .label = tr("your data")},
                                          [this] { open<YourDataScreen>(context(), importer_); })}});
    return ui::PlainPage{.blocks = std::move(blocks)};
}

}  // namespace parlor
