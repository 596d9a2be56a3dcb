// A run being played: it keeps the run saved, and opens the dialog for each phase in which time stands still.

#include <memory>
#include <optional>
#include <utility>

#include "screens/screen_stack.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/game/ambition.hpp"
#include "wordmonger/screens/game/board_controls.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/game/run_buttons.hpp"
#include "wordmonger/screens/game/run_dialogs.hpp"
#include "wordmonger/screens/game/run_presenter.hpp"
#include "wordmonger/screens/journey/board_result.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/records/records.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"
#include "wordmonger/screens/tutorial/lessons.hpp"

namespace parlor::wordmonger {
namespace {

// These let the last tiles fly, or the smoke clear, before a dialog covers them.
constexpr std::chrono::milliseconds level_dialog_delay{780};
constexpr std::chrono::milliseconds game_over_dialog_delay{1560};

class GameScreen : public ui::Screen {
public:
    using Phase = TimedRun::Phase;

    GameScreen(WordMongerModule& module, Session session, bool paused)
        : Screen(module.context()),
          module_(module),
          records_(module.records(session.state().language)),
          presenter_(*this),
          buttons_(context(), records_, presenter_, [this] { play_again(); }),
          dialog_timer_(context().timers) {
        adopt(std::move(session));
        if (!paused) {
            run_->play();
        }
        context().effects.say(tr("With a screen reader, R reads the row, C the column and S the status."));
    }

    std::string title() const override { return "wordmonger"; }
    std::string bookmark() const override { return "wordmonger/" + std::string(name(run_->state().mode)); }

    synth::Piece music() const override {
        const State& state = run_->state();
        if (run_->phase() != Phase::Over) {
            const bool rushing = run_->phase() == Phase::Playing && rush_seconds(state) > 0;
            if (state.on_journey()) {
                return music_of(place_in(state));
            }
            return rushing ? synth::Piece::Rush : synth::Piece::InGame;
        }
        if (state.on_journey()) {
            return goal_is_met(state) ? synth::Piece::Victory : synth::Piece::Defeat;
        }
        if (records_.scores(state.mode).latest_rank()) {
            return synth::Piece::HighScore;
        }
        return state.exploded() ? synth::Piece::Defeat : synth::Piece::Victory;
    }

    void activated() override { follow_phase(); }
    void deactivated() override { run_->pause(); }
    void interrupted() override { run_->pause(); }

    void back() override {
        if (run_->session().view().busy()) {
            run_->handle(KeyPress{Key::Escape});
        } else {
            run_->pause();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        RunView view = presenter_.render(*run_);
        view.header.pause = controls.button({.key = "pause", .label = tr("pause"), .icon = "icons/pause"},
                                            [this] { run_->pause(); });
        if (!view.bonus.word.empty()) {
            controls.on_press(view.bonus.key, [this] { presenter_.explain_bonus_word(run_->state()); });
        }
        if (view.header.urgency.empty()) {
            view.header.urgency = ambition_->aim(run_->state());
        }
        view.bar = buttons_.render(controls, *run_);
        view.lesson = lesson_view(run_->session(), context().text, controls, [this] { leave_tutorial(); });
        connect_board(controls, view.board, *run_, presenter_.commentary());
        return WordMongerGameView{std::move(view)};
    }

private:
    void adopt(Session session) {
        session.set_own_words(records_.own_words().all());
        ambition_.emplace(context(), records_, session.state());
        run_ = std::make_unique<TimedRun>(
            context(), std::move(session),
            TimedRun::Listener{.happened = [this](const Happenings& happenings) { follow(happenings); },
                               .checkpoint = [this] { checkpoint(); },
                               .phase_changed = [this] { follow_phase(); }});
    }

    void follow(const Happenings& happenings) {
        presenter_.follow(*run_, happenings);
        if (!happenings.events.empty()) {
            records_.note(run_->session(), happenings.events);
        }
        buttons_.follow(happenings.events, run_->state());
    }

    void checkpoint() {
        records_.checkpoint(run_->session());
        ambition_->follow(run_->state(), presenter_);
    }

    void follow_phase() {
        const Phase phase = run_->phase();
        dialog_timer_.stop();
        if (phase == Phase::Playing || !is_top()) {
            return;
        }
        if (phase == Phase::Paused) {
            open_pause_dialog(*this, *run_, [this] { play_again(); });
            return;
        }
        // A run that the player has ended has nothing left to show, and a cleared level has more.
        const std::vector<TimedCommand>& commands = run_->session().replay().commands;
        const bool at_once = context().settings.get(ui::reduced_motion) ||
                             (!commands.empty() && commands.back().command == Command(EndRun{}));
        const auto delay = phase == Phase::Over || run_->last_level().award > 0 ? game_over_dialog_delay
                                                                                : level_dialog_delay;
        dialog_timer_.start(at_once ? std::chrono::milliseconds(0) : delay, [this] { open_result_dialog(); });
    }

    void open_result_dialog() {
        if (!is_top()) {
            return;
        }
        if (run_->state().on_journey()) {
            open_board_result(*this, module_, run_->session(), [this] { play_again(); });
        } else if (run_->phase() == Phase::Over) {
            open_game_over_dialog(*this, module_, run_->session(), [this] { play_again(); });
        } else {
            open_level_dialog(*this, module_, *run_);
        }
    }

    /// A board of the journey and a challenge are dealt as before, and any other run afresh.
    void play_again() {
        const State& state = run_->state();
        const Lexicon& lexicon = run_->session().lexicon();
        std::optional<Session> session;
        if (state.mode == Mode::Journey || state.mode == Mode::Challenge) {
            Replay opening =
                Replay::begin(state.mode, state.seed, run_->session().replay().lesson_commands.has_value(),
                              lexicon, *state.rules);
            opening.variant = state.variant;
            session = records_.begin(opening, lexicon);
        } else {
            session = records_.new_run(state.mode);
        }
        if (session) {
            presenter_.reset();
            adopt(std::move(*session));
            run_->play();
        }
    }

    void leave_tutorial() {
        run_->leave_tutorial();
        context().settings.set(tutorial_switch, false);
    }

    WordMongerModule& module_;
    Records& records_;
    RunPresenter presenter_;
    RunButtons buttons_;
    std::optional<Ambition> ambition_;
    /// Never null.
    std::unique_ptr<TimedRun> run_;
    ui::Timer dialog_timer_;
};

}  // namespace

void open_new_run(WordMongerModule& game, Mode mode) {
    when_at_hand(game.context(), latest_edition(game.records().language()), [&game, mode] {
        if (auto session = game.records().new_run(mode)) {
            game.context().stack.open<GameScreen>(game, std::move(*session), /*paused=*/false);
        }
    });
}

void open_run(WordMongerModule& game, const Replay& opening) {
    const Lexicon& lexicon =
        find_edition(opening.lexicon_edition, opening.language)->lexicon(opening.for_family);
    game.context().stack.open<GameScreen>(game, game.records(opening.language).begin(opening, lexicon),
                                          /*paused=*/false);
}

void open_saved_run(WordMongerModule& game, Records& records, Mode mode, bool paused) {
    if (const auto saved = records.saved_run(mode)) {
        when_at_hand(game.context(), saved->edition(), [&game, saved = *saved, paused] {
            game.context().stack.open<GameScreen>(game, saved.resume(), paused);
        });
    }
}

}  // namespace parlor::wordmonger
