#include "chess/screens/chess_module.hpp"

#include "chess/screens/menu/card_view.hpp"

namespace parlor::chess {

ui::AnyView ChessModule::card(ui::Controls& controls, bool focused) {
    return ChessCard{
        controls.button({.key = "chess", .label = "chess", .focused = focused}, [this] { open_menu(); })};
}

void ChessModule::open_menu() {}

bool ChessModule::wants([[maybe_unused]] const File& file) const {
    return true;
}

void ChessModule::open_file(const File& /*file*/) {}

}  // namespace parlor::chess
