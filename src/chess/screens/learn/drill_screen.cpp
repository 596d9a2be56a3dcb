#include "chess/coach/reasons/phrases.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/learn/exercise_screen.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/routes.hpp"
#include "chess/sound/cues.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

class DrillScreen : public ExerciseScreen {
public:
    DrillScreen(Learning& learning, const Drill& drill, Ending ending)
        : ExerciseScreen(learning), drill_(drill), ending_(ending) {}

    std::string title() const override { return drill_.title.in(context().text); }

    void activated() override {
        if (!std::exchange(begun_, true)) {
            begin();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        return page(controls, {.flipped = learner() == Color::Black}, status(), buttons(controls));
    }

private:
    enum class Stage { Playing, Passed, Failed };

    Color learner() const { return game().start().side_to_move(); }

    ui::AnyView status() const {
        const int moves = static_cast<int>(standings_.size());
        if (drill_.aim == Aim::Hold && moves <= moves_to_hold) {
            return ui::ProgressBlock{
                tr("held for {0} of {1} moves", moves - (stage_ == Stage::Failed ? 1 : 0), moves_to_hold),
                static_cast<double>(moves) / moves_to_hold};
        }
        return ui::TextBlock{.text = trn("{0} move played", "{0} moves played", moves), .small = true};
    }

    std::vector<ui::Control> buttons(ui::Controls& controls) {
        const ui::Control anew = controls.button(
            {.key = "anew", .label = tr("new start"), .primary = stage_ == Stage::Passed && helped_},
            [this] { begin(); });
        if (stage_ == Stage::Playing) {
            return {controls.button({.key = "undo",
                                     .label = trc("take moves back", "undo"),
                                     .enabled = is_asking() && !standings_.empty()},
                                    [this] { go_back_to(standings_.size() - 1); }),
                    controls.button(
                        {.key = "hint", .label = tr("hint"), .enabled = is_asking() && !job_.running()},
                        [this] { hint(); }),
                    anew};
        }
        const ui::Control analyse = controls.button({.key = "analyse", .label = tr("analyse")}, [this] {
            open_analysis(learning().chess(), {{.game = game()}});
        });
        if (stage_ == Stage::Failed) {
            return {analyse, anew,
                    controls.button({.key = "goBack", .label = tr("go back"), .primary = true}, [this] {
                        go_back_to(static_cast<std::size_t>(slip_in(standings_).first));
                    })};
        }
        const bool goes_on = ending_ == Ending::GoOn && &drill_ != &built_in_drills().back();
        return {analyse, anew,
                controls.button(
                    {.key = "finish", .label = goes_on ? tr("next") : tr("done"), .primary = !helped_},
                    [this, goes_on] {
                        close();
                        if (goes_on) {
                            open_drill(learning(), *std::next(&drill_));
                        }
                    })};
    }

    void begin() {
        set_game(Game(varied_start(drill_, learning().chess().seeds())));
        go_back_to(0);
        helped_ = false;
    }

    /// To before the learner's move with this number.
    void go_back_to(std::size_t moves) {
        job_.cancel();
        helped_ = true;
        stage_ = Stage::Playing;
        standings_.resize(moves);
        set_game(game().up_to(2 * moves));
        pose(drill_.advice.in(context().text));
        ask();
    }

    void pose(std::string words) {
        const bool white = learner() == Color::White;
        if (drill_.aim == Aim::Hold) {
            tell({white ? tr("hold the draw with white") : tr("hold the draw with black"), std::move(words)});
        } else if (drill_.aim == Aim::Mate) {
            tell({white ? tr("give checkmate with white") : tr("give checkmate with black"),
                  std::move(words)});
        } else {
            tell({white ? tr("win with white") : tr("win with black"), std::move(words)});
        }
    }

    ui::TextHandler on_failure() {
        return [this](const std::string& cause) {
            context().effects.notify(tr("The move could not be checked: {0}", cause));
            set_game(game().up_to(2 * standings_.size()));
            ask();
        };
    }

    void hint() {
        helped_ = true;
        job_.start(
            study::LinesRequest{game(), 1, 2 * referee_nodes},
            [this](const study::BestLines& best) {
                if (!best.lines.empty()) {
                    point_at(best.lines.front().line.front(), false);
                    context().effects.say(hint_at(best.lines.front().line.front()));
                }
            },
            on_failure(), [](const study::BestLines& /*so_far*/) {});
    }

    void answer(Move move) override {
        play(move, true);
        job_.start(
            RulingRequest{drill_.aim, game()}, [this](const Ruling& ruling) { take(ruling); }, on_failure());
    }

    void take(const Ruling& ruling) {
        if (ruling.reply) {
            play(*ruling.reply, false);
        }
        standings_.push_back(ruling.standing);
        if (ruling.achieved) {
            pass();
        } else if (ruling.standing == Standing::Slipped) {
            stage_ = Stage::Failed;
            context().effects.play(recipe(Cue::Missed));
            tell({drill_.aim == Aim::Hold ? tr("the draw has slipped") : tr("the win has slipped"),
                  slip_text(ruling), true, MoveGrade::Mistake});
        } else {
            ask();
        }
    }

    void pass() {
        stage_ = Stage::Passed;
        if (!helped_) {
            learning().note_feat(Learning::feat_of(drill_));
        }
        const std::string advice =
            helped_ ? tr("Now do it with no hint and no move taken back.")
                    : trn("It took you {0} move.", "It took you {0} moves.", standings_.size());
        context().effects.play(recipe(Cue::Solved));
        tell({drill_.aim == Aim::Hold ? tr("you held the draw")
              : game().winner()       ? tr("checkmate")
                                      : tr("that wins"),
              advice, true, MoveGrade::Right});
    }

    /// Numbered, in the place of the learner's move with this number.
    std::string written(int number, Move move) const {
        return coach::shown_line(game().positions()[2 * static_cast<std::size_t>(number)], {&move, 1});
    }

    std::string played(int number) const {
        return written(number, game().moves()[2 * static_cast<std::size_t>(number)]);
    }

    std::string slip_text(const Ruling& ruling) const {
        // From here the engine sees that the fifty moves run out.
        constexpr int late_plies = 70;
        const Slip slip = slip_in(standings_);
        if (game().status() == Status::Stalemate) {
            return tr("{0} leaves the other side with no move and not in check: stalemate.",
                      played(slip.last));
        }
        if (game().status() == Status::Threefold) {
            return tr("The same position has come three times, which is a draw.");
        }
        if (drill_.aim != Aim::Hold && game().position().halfmove_clock() >= late_plies) {
            return tr("It has taken too long: fifty moves with no capture and no pawn move are a draw.");
        }
        if (slip.first < slip.last) {
            return tr("The mistake came somewhere from {0} to {1}.", played(slip.first), played(slip.last));
        }
        return ruling.better ? tr("The mistake was {0}. The way was {1}.", played(slip.last),
                                  written(slip.last, *ruling.better))
                             : tr("The mistake was {0}.", played(slip.last));
    }

    const Drill& drill_;
    Ending ending_;
    bool begun_ = false;
    Stage stage_ = Stage::Playing;
    /// One for each of the learner's moves.
    std::vector<Standing> standings_;
    bool helped_ = false;
    ui::JobSlot job_{context().jobs};
};

}  // namespace

void open_drill(Learning& learning, const Drill& drill, Ending ending) {
    learning.context().stack.open<DrillScreen>(learning, drill, ending);
}

}  // namespace parlor::chess::learn
