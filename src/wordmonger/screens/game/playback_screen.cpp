// A replay being watched on the game's own board. It takes no input on the board, and records nothing.

#include <array>
#include <memory>
#include <utility>

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/game/run_presenter.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::array playback_speeds{1, 4, 16};

class PlaybackScreen : public ui::Screen {
public:
    using Phase = TimedRun::Phase;

    /// `start` is the replay's run as it began.
    PlaybackScreen(ui::Context& context, Replay replay, Session start)
        : Screen(context), replay_(std::move(replay)), start_(std::move(start)), presenter_(*this) {
        rewind(playback_speeds.front());
    }

    std::string title() const override { return tr("replay"); }
    synth::Piece music() const override { return synth::Piece::InGame; }

    void activated() override { run_->play(); }
    void deactivated() override { run_->pause(); }
    void interrupted() override { run_->pause(); }

    ui::AnyView render(ui::Controls& controls) override {
        PlaybackView view{.run = presenter_.render(*run_),
                          .played_share = played_share(),
                          .back = {.key = "back", .label = tr("back"), .icon = "icons/back"},
                          .play_or_pause = controls.button(play_or_pause_button(), [this] { toggle(); })};
        for (const int speed : playback_speeds) {
            view.speeds.push_back(controls.button({.key = "speed" + std::to_string(speed),
                                                   .label = "×" + context().text.number(speed),
                                                   .spoken = tr("speed ×{0}", speed),
                                                   .chosen = speed == run_->speed()},
                                                  [this, speed] { run_->set_speed(speed); }));
        }
        return view;
    }

private:
    void rewind(int speed) {
        presenter_.reset();
        const auto follow = [this](const Happenings& happenings) { presenter_.follow(*run_, happenings); };
        run_ = std::make_unique<TimedRun>(context(), start_, TimedRun::Listener{.happened = follow},
                                          Playhead(replay_));
        run_->set_speed(speed);
    }

    void toggle() {
        if (run_->phase() == Phase::Playing) {
            run_->pause();
            return;
        }
        if (run_->phase() == Phase::Over) {
            rewind(run_->speed());
        }
        run_->play();
    }

    /// In whole seconds, so that it changes no more often than the clock.
    double played_share() const {
        const int played_seconds = run_->state().run.ticks / ticks_per_second;
        const int all_seconds = std::max(1, replay_.ticks / ticks_per_second);
        return run_->phase() == Phase::Over ? 1 : static_cast<double>(played_seconds) / all_seconds;
    }

    ui::Control play_or_pause_button() const {
        const auto button = [](std::string label, std::string icon) {
            return ui::Control{
                .key = "playOrPause", .label = std::move(label), .icon = std::move(icon), .focused = true};
        };
        if (run_->phase() == Phase::Over) {
            return button(tr("watch again"), "icons/first");
        }
        return run_->phase() == Phase::Playing ? button(tr("pause"), "icons/pause")
                                               : button(tr("resume"), "icons/play");
    }

    Replay replay_;
    Session start_;
    RunPresenter presenter_;
    /// Never null.
    std::unique_ptr<TimedRun> run_;
};

void start_watching(ui::Context& context, const Replay& replay) {
    if (auto start = start_playback(replay)) {
        context.stack.open<PlaybackScreen>(context, replay, std::move(*start));
    } else {
        context.effects.notify(context.text.tr("This replay cannot be played: {0}", start.error().message));
    }
}

}  // namespace

void open_playback(WordMongerModule& game, const Replay& replay) {
    // `start_watching` reports an edition that this release lacks.
    const Edition* edition = find_edition(replay.lexicon_edition, replay.language);
    when_at_hand(game.context(), edition != nullptr ? *edition : latest_edition(WordLanguage::English),
                 [&game, replay] { start_watching(game.context(), replay); });
}

}  // namespace parlor::wordmonger
