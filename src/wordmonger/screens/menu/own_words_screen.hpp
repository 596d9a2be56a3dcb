#pragma once

#include "screens/screen.hpp"
#include "wordmonger/saves/own_words.hpp"

namespace parlor::wordmonger {

/// The words that the player has added to the language in play, each of which can be taken out again.
class OwnWordsScreen : public ui::Screen {
public:
    explicit OwnWordsScreen(ui::Context& context);

    std::string title() const override { return tr("your own words"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void ask_to_remove(const std::string& word);

    OwnWords words_;
};

}  // namespace parlor::wordmonger
