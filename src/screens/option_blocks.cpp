#include "screens/option_blocks.hpp"

#include "screens/about_screen.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::ui {

ToggleBlock setting_toggle(Context& context, Controls& controls, Control control, Switch option) {
    control.chosen = context.settings.get(option);
    return controls.toggle(std::move(control),
                           [&context, option](bool on) { context.settings.set(option, on); });
}

void add_volumes(Blocks& blocks, Context& context, Controls& controls) {
    const auto add = [&](const char* key, std::string label, Percentage option) {
        blocks.emplace_back(
            controls.percentage(key, std::move(label), context.settings.get(option),
                                [&context, option](int value) { context.settings.set(option, value); }));
    };
    add("musicVolume", context.text.tr("music"), music_volume);
    add("effectsVolume", context.text.tr("effects"), effects_volume);
}

void add_languages(Blocks& blocks, Context& context, Controls& controls) {
    ChoiceBlock choice{.columns = 2};
    const auto add = [&](const std::string& code, std::string name) {
        choice.options.push_back(controls.button({.key = "language-" + (code.empty() ? "system" : code),
                                                  .label = std::move(name),
                                                  .chosen = context.settings.language() == code},
                                                 [&context, code] { context.settings.set_language(code); }));
    };
    add("", context.text.trc("the system's language", "system"));
    for (const text::Language& language : text::languages) {
        add(std::string(language.code), std::string(language.name));
    }
    blocks.emplace_back(HeadingBlock{context.text.tr("language")});
    blocks.emplace_back(std::move(choice));
}

Control about_link(Context& context, Controls& controls) {
    return controls.button({.key = "about", .label = context.text.tr("about")},
                           [&context] { context.stack.open<AboutScreen>(context); });
}

Blocks in_rows_of_two(const std::vector<Control>& buttons) {
    Blocks rows;
    for (std::size_t first = 0; first < buttons.size(); first += 2) {
        ButtonsBlock row{{buttons[first]}};
        if (first + 1 < buttons.size()) {
            row.buttons.push_back(buttons[first + 1]);
        }
        rows.emplace_back(std::move(row));
    }
    return rows;
}

}  // namespace parlor::ui
