#pragma once

#include "app/your_data_screen.hpp"
#include "screens/screen.hpp"

namespace parlor {

/// The options that belong to neither game.
class OptionsScreen : public ui::Screen {
public:
    OptionsScreen(ui::Context& context, const Platform& platform, Importer importer)
        : Screen(context), platform_(platform), importer_(std::move(importer)) {}

    std::string title() const override { return tr("options"); }
    synth::Piece music() const override { return synth::Piece::Options; }
    ui::AnyView render(ui::Controls& controls) override;

private:
    const Platform& platform_;
    Importer importer_;
};

}  // namespace parlor
