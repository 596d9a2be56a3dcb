#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

class MenuScreen : public ui::Screen {
public:
    explicit MenuScreen(WordMongerModule& game) : Screen(game.context()), game_(game) {}

    std::string title() const override { return "wordmonger"; }
    std::string bookmark() const override { return "wordmonger"; }
    std::optional<ui::Scheme> scheme() const override { return ui::Scheme::Rose; }
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override;

private:
    WordLanguage language() const { return game_.records().language(); }
    ui::MenuBlock links(ui::Controls& controls);
    /// What the link to `mode` says under its name.
    std::string detail(Mode mode) const;
    std::string journey_detail() const;
    std::optional<std::string> load_warning() const;
    void open_rules();
    void play(Mode mode);
    void ask_to_resume(Mode mode, const RunProgress& run);

    WordMongerModule& game_;
};

}  // namespace parlor::wordmonger
