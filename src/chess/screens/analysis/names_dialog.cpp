#include "chess/screens/analysis/names_dialog.hpp"

#include <algorithm>

namespace parlor::chess::study {

NamesDialog::NamesDialog(ui::Context& context, OpenGame& game)
    : Screen(context, Kind::Dialog),
      game_(game),
      fields_{{{"White", tr("white")}, {"Black", tr("black")}, {"Event", tr("event or title")}}} {
    for (Field& field : fields_) {
        const std::string name = game.tree().tag(field.tag);
        field.typed.text = name == "?" ? "" : name;
    }
}

ui::AnyView NamesDialog::render(ui::Controls& controls) {
    const auto on_save = [this] { save(); };
    ui::PlainDialog dialog{
        .title = tr("names"),
        .buttons = {controls.button({.key = "confirm", .label = tr("save"), .primary = true}, on_save),
                    cancel_button(controls)}};
    for (Field& field : fields_) {
        dialog.blocks.emplace_back(ui::TextBlock{.text = field.label, .small = true});
        dialog.blocks.emplace_back(controls.name_field(
            {.key = std::string("name") + field.tag,
             .label = field.label,
             .focused = &field == fields_.data()},
            field.typed, context().host.formats(), [&field] { field.changed = true; }, on_save));
    }
    return dialog;
}

void NamesDialog::save() {
    if (std::ranges::any_of(fields_, &Field::changed)) {
        game_.edit([this](MoveTree& tree) {
            for (const Field& field : fields_) {
                if (field.changed) {
                    tree.set_tag(field.tag, text::clean_name(field.typed.text, context().host.formats()));
                }
            }
            return game_.here();
        });
    }
    close();
}

}  // namespace parlor::chess::study
