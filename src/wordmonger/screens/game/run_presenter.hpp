#pragma once

#include <optional>
#include <string>

#include "screens/screen.hpp"
#include "wordmonger/screens/game/board_presenter.hpp"
#include "wordmonger/screens/game/commentary.hpp"

namespace parlor::wordmonger {

/// All that is seen and heard of a run, whether it is played or watched.
class RunPresenter {
public:
    explicit RunPresenter(ui::Screen& screen);

    /// Animates, sounds and explains what has just happened in `run`.
    void follow(const TimedRun& run, const Happenings& happenings);
    /// Shows `news` above the board for a few seconds, and says it.
    void announce(const News& news, const State& state);
    /// Shows a celebration for a moment, unless a bigger one is showing.
    void cheer(Cheer cheer);

    void explain_bonus_word(const State& state);
    /// Before another run takes the place of this one.
    void reset();

    /// Without the controls and the lesson, which only a run that is played has.
    RunView render(const TimedRun& run);

    Commentary& commentary() { return commentary_; }

private:
    void follow_event(const Event& event, const State& state);
    void show(const News& news);
    void remember(const WordAccepted& played, WordLanguage language);
    WordLine word_line(const TimedRun& run) const;
    std::string sum_of(const WordScore& score) const;

    ui::Screen& screen_;
    const text::Translator& text_;
    BoardPresenter board_;
    Commentary commentary_;

    /// The latest news as it is shown, for as long as the timer runs.
    WordLine news_;
    ui::Timer news_timer_;
    /// The latest cheer, for as long as its timer runs.
    Cheer cheer_;
    ui::Timer cheer_timer_;
    RecentWords recent_;
    int last_word_key_ = 0;
    /// Tells an undone word from an undone slide.
    int words_played_ = 0;
};

}  // namespace parlor::wordmonger
