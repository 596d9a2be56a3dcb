#pragma once

#include "screens/screen.hpp"

namespace parlor::wordmonger {

class OptionsScreen : public ui::Screen {
public:
    using Screen::Screen;

    std::string title() const override { return tr("options"); }
    synth::Piece music() const override { return synth::Piece::Options; }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void add_words(ui::Blocks& blocks, ui::Controls& controls);
    ui::ChoiceBlock word_language_choice(ui::Controls& controls);
};

}  // namespace parlor::wordmonger
