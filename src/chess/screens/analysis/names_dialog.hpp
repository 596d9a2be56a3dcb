#pragma once

#include "chess/screens/analysis/open_game.hpp"
#include "screens/screen.hpp"

namespace parlor::chess::study {

/// Edits who played a game, and where. Only a name that is changed is held to the limit for names.
class NamesDialog : public ui::Screen {
public:
    NamesDialog(ui::Context& context, OpenGame& game);

    ui::AnyView render(ui::Controls& controls) override;

private:
    struct Field {
        const char* tag;
        std::string label;
        text::TypedName typed{};
        bool changed = false;
    };

    void save();

    OpenGame& game_;
    std::array<Field, 3> fields_;
};

}  // namespace parlor::chess::study
