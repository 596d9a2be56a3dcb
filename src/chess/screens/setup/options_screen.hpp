#pragma once

#include "screens/screen.hpp"

namespace parlor::chess {

/// The volumes, the theme and the language.
class OptionsScreen : public ui::Screen {
public:
    using Screen::Screen;

    std::string title() const override { return tr("options"); }
    synth::Piece music() const override { return synth::Piece::Options; }
    ui::AnyView render(ui::Controls& controls) override;
};

}  // namespace parlor::chess
