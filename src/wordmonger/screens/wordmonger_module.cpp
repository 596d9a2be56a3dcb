#include "wordmonger/screens/wordmonger_module.hpp"

#include "wordmonger/screens/menu/card_view.hpp"

namespace parlor::wordmonger {

ui::AnyView WordMongerModule::card(ui::Controls& controls, bool focused) {
    return WordMongerCard{controls.button({.key = "wordmonger", .label = "wordmonger", .focused = focused},
                                          [this] { open_menu(); })};
}

void WordMongerModule::open_menu() {}

bool WordMongerModule::wants([[maybe_unused]] const File& file) const {
    return file.name.ends_with(".wmreplay");
}

void WordMongerModule::open_file(const File& /*file*/) {}

}  // namespace parlor::wordmonger
