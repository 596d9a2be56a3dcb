#pragma once

#include "screens/screen.hpp"

namespace parlor::ui {

class AboutScreen : public Screen {
public:
    using Screen::Screen;

    std::string title() const override { return tr("about"); }
    synth::Piece music() const override { return synth::Piece::Options; }
    AnyView render(Controls& controls) override;
};

}  // namespace parlor::ui
