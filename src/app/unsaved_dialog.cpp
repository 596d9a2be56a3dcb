#include "app/unsaved_dialog.hpp"

#include "app/saving_notices.hpp"
#include "app/your_data_screen.hpp"

namespace parlor {

ui::AnyView UnsavedDialog::render(ui::Controls& controls) {
    const auto quit = [this] { context().effects.add(ui::Quit{}); };
    // Saving may resume while the player reads.
    if (context().saving.all_saved()) {
        return ui::PlainDialog{
            .title = tr("close Parlor?"),
            .message = obstacle_notice(context().text, storage::Obstacle::None),
            .buttons = {controls.button(
                            {.key = "quit", .label = tr("close"), .primary = true, .focused = true}, quit),
                        cancel_button(controls)}};
    }
    return ui::PlainDialog{
        .title = tr("close Parlor?"),
        .message =
            tr("Your latest play has not been saved, and will be lost. Export it to another place, and "
               "import it later from options."),
        .blocks = {ui::ButtonsBlock{{controls.button(
            {.key = "exportData", .label = tr("export and close"), .primary = true, .focused = true},
            [this, quit] { export_backup(*this, quit); })}}},
        .buttons = {controls.button({.key = "quit", .label = tr("close anyway")}, quit),
                    cancel_button(controls)}};
}

}  // namespace parlor
