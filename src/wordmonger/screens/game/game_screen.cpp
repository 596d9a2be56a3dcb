// A run being played: it keeps the run saved, and opens the dialog for each phase in which time stands still.

#include <memory>
#include <optional>
#include <utility>

#include "screens/screen_stack.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/game/board_controls.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/game/run_dialogs.hpp"
#include "wordmonger/screens/game/run_presenter.hpp"
#include "wordmonger/screens/records/records.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"
#include "wordmonger/screens/tutorial/lessons.hpp"

namespace parlor::wordmonger {
namespace {

// These let the last tiles fly, or the smoke clear, before a dialog covers them.
constexpr std::chrono::milliseconds level_dialog_delay{780};
constexpr std::chrono::milliseconds game_over_dialog_delay{1560};

// A message below spells this number out.
static_assert(endgame_tiles == 20);

class GameScreen : public ui::Screen {
public:
    using Phase = TimedRun::Phase;

    GameScreen(WordMongerModule& module, Session session, bool paused)
        : Screen(module.context()), module_(module), presenter_(*this), dialog_timer_(context().timers) {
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
            return rushing ? synth::Piece::Rush : synth::Piece::InGame;
        }
        if (module_.records().scores(state.mode).latest_rank()) {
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
        if (!run_->state().under_pressure()) {
            view.relaxed = relaxed_bar(controls);
        }
        view.lesson = lesson_view(run_->session(), context().text, controls, [this] { leave_tutorial(); });
        connect_board(controls, view.board, *run_, presenter_.commentary());
        return WordMongerGameView{std::move(view)};
    }

private:
    void adopt(Session session) {
        session.set_own_words(module_.records().own_words().all());
        run_ = std::make_unique<TimedRun>(
            context(), std::move(session),
            TimedRun::Listener{.happened = [this](const Happenings& happenings) { follow(happenings); },
                               .checkpoint = [this] { module_.records().checkpoint(run_->session()); },
                               .phase_changed = [this] { follow_phase(); }});
    }

    void follow(const Happenings& happenings) {
        presenter_.follow(*run_, happenings);
        if (!happenings.events.empty()) {
            module_.records().note(run_->session(), happenings.events);
        }
        for (const Event& event : happenings.events) {
            follow_refusal(event);
        }
    }

    /// A refused word can be added until its tiles move.
    void follow_refusal(const Event& event) {
        const auto* refused = std::get_if<WordRefused>(&event);
        if (refused != nullptr && refused->reason == WordRefusal::NotAWord &&
            !WordText(context().text, run_->state().language).is_offensive(refused->word)) {
            addable_ = *refused;
        } else if (!std::holds_alternative<BonusStarted>(event)) {
            addable_.reset();
        }
    }

    void add_word(const WordRefused& refused) {
        if (OwnWords own = module_.records().own_words(); own.add(refused.word)) {
            run_->play_own_word({refused.cells.front(), refused.cells.back()}, own.all());
        } else {
            context().effects.notify(
                tr("You have added {0} words, which is the limit. You can remove some in the options.",
                   most_own_words));
        }
    }

    void follow_phase() {
        const Phase phase = run_->phase();
        dialog_timer_.stop();
        if (phase == Phase::Playing || !is_top()) {
            return;
        }
        if (phase == Phase::Paused) {
            open_pause_dialog(*this, *run_);
            return;
        }
        const auto delay = phase == Phase::Over ? game_over_dialog_delay : level_dialog_delay;
        dialog_timer_.start(context().settings.get(ui::reduced_motion) ? std::chrono::milliseconds(0) : delay,
                            [this] { open_result_dialog(); });
    }

    void open_result_dialog() {
        if (!is_top()) {
            return;
        }
        if (run_->phase() == Phase::Over) {
            open_game_over_dialog(*this, module_, run_->session(), [this] { play_again(); });
        } else {
            open_level_dialog(*this, module_, *run_);
        }
    }

    void play_again() {
        if (auto session = module_.records().new_run(run_->state().mode)) {
            presenter_.reset();
            adopt(std::move(*session));
            run_->play();
        }
    }

    void leave_tutorial() {
        run_->leave_tutorial();
        context().settings.set(tutorial_switch, false);
    }

    RelaxedBar relaxed_bar(ui::Controls& controls) {
        const bool may_end = run_->state().may_end_level();
        RelaxedBar bar{.hint = controls.button({.key = "hint", .label = tr("hint")}, [this] { give_hint(); }),
                       .end_level = controls.button({.key = "endLevel",
                                                     .label = tr("end level"),
                                                     .detail = tr("possible with 20 tiles or fewer"),
                                                     .enabled = may_end,
                                                     .primary = may_end},
                                                    [this] { run_->end_level(); })};
        if (addable_) {
            bar.add_word = controls.button(
                {.key = "addWord",
                 .label = tr("add word"),
                 .detail = tr("makes “{0}” one of your own words, and plays it", text_of(addable_->word))},
                [this, refused = *addable_] { add_word(refused); });
        }
        return bar;
    }

    void give_hint() {
        if (run_->phase() != Phase::Playing) {
            return;
        }
        if (run_->find_hint()) {
            presenter_.commentary().follow(*run_);
        } else {
            presenter_.announce({tr("no hint"), tr("no good word is within one slide")}, run_->state());
        }
    }

    WordMongerModule& module_;
    RunPresenter presenter_;
    /// Never null.
    std::unique_ptr<TimedRun> run_;
    std::optional<WordRefused> addable_;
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

void open_saved_run(WordMongerModule& game, Mode mode) {
    if (const auto saved = game.records().saved_run(mode)) {
        when_at_hand(game.context(), saved->edition(), [&game, saved = *saved] {
            game.context().stack.open<GameScreen>(game, saved.resume(), /*paused=*/true);
        });
    }
}

}  // namespace parlor::wordmonger
