#include "chess/screens/records/records_screen.hpp"

namespace parlor::chess {

ui::AnyView RecordsScreen::render(ui::Controls& controls) {
    return ui::PagedPage{
        .sheets = sheets_,
        .turner = controls.page_turner(page_, static_cast<int>(sheets_.size()), [this] { close(); }),
        .broad = true};
}

}  // namespace parlor::chess
