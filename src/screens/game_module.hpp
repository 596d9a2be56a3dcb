#pragma once

#include <string_view>

#include "screens/screen.hpp"

namespace parlor::ui {

/// One game, as the application sees it. It lives as long as the application, and holds what its screens
/// share.
class GameModule {
public:
    virtual ~GameModule() = default;

    /// As `--game` spells it.
    virtual std::string_view name() const = 0;

    /// Its card in the launcher, with what it has in progress. Pressing the card opens the game.
    virtual AnyView card(Controls& controls, bool focused) = 0;
    virtual void open_menu() = 0;
    /// Opens the saved game of the mode with this name over the menu, if there is one, or what else a
    /// bookmark or a link names.
    virtual void resume(std::string_view mode) = 0;

    /// Whether a dropped file or text is for this game. The first game that says so gets it.
    virtual bool wants(const File& file) const = 0;
    /// Opens it, over the game's menu.
    virtual void open_file(const File& file) = 0;
};

}  // namespace parlor::ui
