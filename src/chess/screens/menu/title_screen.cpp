#include "chess/screens/menu/title_screen.hpp"

#include "chess/screens/menu/menu_views.hpp"

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds title_time{2200};

}  // namespace

ui::AnyView TitleScreen::render(ui::Controls& controls) {
    return ChessTitle{controls.button({.key = "continue", .label = tr("continue"), .focused = true},
                                      [this] { show_menu(); })};
}

void TitleScreen::activated() {
    timer_.start(title_time, [this] { show_menu(); });
}

void TitleScreen::show_menu() {
    close();
    chess_.open_menu();
}

}  // namespace parlor::chess
