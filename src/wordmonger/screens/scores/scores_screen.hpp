#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/scores/score_views.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// The score table of one mode at a time.
class ScoresScreen : public ui::Screen {
public:
    ScoresScreen(WordMongerModule& game, Mode mode) : Screen(game.context()), game_(game), mode_(mode) {}

    std::string title() const override { return tr("scores"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    HighScores& scores() const { return game_.records().scores(mode_); }
    ui::ChoiceBlock tabs(ui::Controls& controls);
    ScoreRow row(std::size_t index) const;
    void ask_for_name();

    WordMongerModule& game_;
    Mode mode_;
    text::TypedName typed_name_;
};

}  // namespace parlor::wordmonger
