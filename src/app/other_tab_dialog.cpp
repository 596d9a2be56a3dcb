#include "app/other_tab_dialog.hpp"

#include "app/saving_notices.hpp"

namespace parlor {

ui::AnyView OtherTabDialog::render(ui::Controls& controls) {
    return ui::PlainDialog{
        .title = tr("already open"),
        .message = obstacle_notice(context().text, storage::Obstacle::OtherTab),
        .buttons = {controls.button(
            {.key = "takeOver", .label = tr("play here instead"), .primary = true, .focused = true},
            [this] { context().effects.add(ui::SiteRequest{ui::SiteCommand::TakeOver}); })}};
}

}  // namespace parlor
