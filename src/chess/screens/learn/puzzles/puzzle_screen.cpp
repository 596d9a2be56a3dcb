#include "chess/coach/reasons/phrases.hpp"
#include "chess/notation/san.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/learn/exercise_screen.hpp"
#include "chess/screens/learn/puzzles/contest_result.hpp"
#include "chess/screens/learn/puzzles/puzzle_words.hpp"
#include "chess/screens/practice/practice_text.hpp"
#include "chess/sound/cues.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

using namespace std::chrono_literals;
using Mode = PuzzleRun::Mode;

constexpr std::chrono::seconds rush_time = 3min;
constexpr std::chrono::seconds rush_penalty = 10s;

class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Learning& learning, PuzzleRun run) : ExerciseScreen(learning), session_(learning, run) {}

    std::string title() const override { return run_title(context().text, session_.run()); }

    void activated() override {
        if (line_.moves().empty()) {
            next();
        }
        run_clock();
    }
    void deactivated() override { clock_.stop(); }
    void interrupted() override { clock_.stop(); }
    void refocused() override { run_clock(); }

    ui::AnyView render(ui::Controls& controls) override {
        return page(controls, {.flipped = solver() == Color::Black}, status(), buttons(controls));
    }

private:
    bool is_rush() const { return session_.run().mode == Mode::Rush; }
    Color solver() const { return opposite(line_.start().side_to_move()); }
    Move right_move() const { return line_.moves()[game().moves().size()]; }

    ui::AnyView status() const {
        const text::Translator& text = context().text;
        const std::string score = trn("{0} solved", "{0} solved", session_.solved());
        if (is_rush()) {
            return ui::ProgressBlock{dotted(text::clock_text(time_left_), score),
                                     time_left_ / (1.0 * rush_time)};
        }
        std::string words =
            session_.is_contest() ? score : tr("your rating {0}", std::to_string(learning().rating()));
        if (session_.rating_change() != 0) {
            words += " (" + signed_number(text, session_.rating_change()) + ")";
        }
        words = dotted(words, finished_ ? difficulty_words(text, session_.puzzle()) : "");
        words = dotted(session_.is_contest() && session_.is_spent() ? tr("the streak is over") : "", words);
        if (const auto count = session_.run().count) {
            return ui::ProgressBlock{words, static_cast<double>(session_.outcomes().size()) / *count};
        }
        return ui::TextBlock{.text = words, .small = true};
    }

    std::vector<ui::Control> buttons(ui::Controls& controls) {
        if (is_rush()) {
            return {controls.button({.key = "stop", .label = tr("stop")}, [this] { end(); }),
                    controls.button({.key = "skip", .label = tr("skip"), .enabled = is_asking()}, [this] {
                        miss(std::nullopt);
                        next();
                    })};
        }
        if (finished_) {
            return {controls.button({.key = "analyse", .label = tr("analyse")},
                                    [this] { analyse_puzzle(learning(), game()); }),
                    session_.is_spent()
                        ? controls.button({.key = "done", .label = tr("done"), .primary = true},
                                          [this] { end(); })
                        : controls.button({.key = "next", .label = tr("next"), .primary = true},
                                          [this] { next(); })};
        }
        const ui::Control solution = controls.button(
            {.key = "solution", .label = tr("show the answer"), .enabled = is_asking() || is_rejecting()},
            [this] { reveal(); });
        if (is_rejecting()) {
            return {solution, retry_button(controls)};
        }
        if (session_.is_contest() && !session_.is_spent()) {
            return {solution};
        }
        return {solution, controls.button({.key = "hint",
                                           .label = tr("hint"),
                                           .detail = tr("It counts as a miss."),
                                           .enabled = is_asking()},
                                          [this] { hint(); })};
    }

    void next() {
        line_ = session_.draw();
        finished_ = false;
        named_theme_ = false;
        set_game(Game(line_.start()));
        tell({best_move_task(context().text, solver())});
        play_reply();
    }

    void play_reply() {
        after_pause([this] {
            play(right_move(), false);
            resume();
        });
    }

    void pose(std::string words) { tell({best_move_task(context().text, solver()), std::move(words)}); }

    void resume() override {
        const std::size_t ply = game().moves().size();
        const std::string last = to_san(game().positions()[ply - 1], game().moves().back());
        if (ply > 1) {
            pose(tr("Right so far. The reply was {0}: go on.", last));
        } else if (const ThemeCard* const theme = given_theme()) {
            named_theme_ = true;
            pose(tr("The last move was {0}.", last) + " " + tr(theme->hint));
        } else {
            pose(tr("The last move was {0}.", last));
        }
        ask();
    }

    /// One that the player chose, or a defence, since nobody would look for that unasked.
    const ThemeCard* given_theme() const {
        return find_theme(session_.puzzle().has_theme("defensiveMove") ? "defensiveMove"
                                                                       : session_.run().theme);
    }

    /// The theme, then the piece, then the move.
    void hint() {
        miss(std::nullopt);
        const ThemeCard* const theme = main_theme(session_.puzzle());
        if (theme != nullptr && game().moves().size() == 1 && !std::exchange(named_theme_, true)) {
            context().effects.play(recipe(Cue::Hint));
            pose(tr(theme->hint));
        } else {
            pose(hint_at(right_move()));
        }
    }

    void answer(Move move) override {
        const Move right = right_move();
        const bool mates = chess::status(game().position().play(move)) == Status::Checkmate;
        if (move != right && !mates) {
            miss(move);
            reject(move, right, tr("not {0}", to_san(game().position(), move)),
                   is_rush() ? std::optional(trn("That costs {0} second.", "That costs {0} seconds.",
                                                 rush_penalty.count()))
                             : std::nullopt);
            if (is_rush()) {
                after_pause([this] { after_pause([this] { next(); }); });
            }
            return;
        }
        play(move, true);
        if (!mates && game().moves().size() < line_.moves().size()) {
            play_reply();
            return;
        }
        finished_ = true;
        praise(session_.record(true) ? trc("a puzzle", "solved") : tr("that is the answer"),
               solution_words(context().text, session_.puzzle(), game()));
        if (is_rush()) {
            after_pause([this] { next(); });
        }
    }

    bool touched(Square square) override { return !is_rush() && ExerciseScreen::touched(square); }

    void miss(std::optional<Move> wrong) {
        if (session_.record(false)) {
            learning().keep_miss({game(), right_move(), wrong});
            time_left_ = std::max(0s, time_left_ - rush_penalty);
        }
    }

    void reveal() {
        miss(std::nullopt);
        set_game(game());
        tell({tr("the answer"), solution_words(context().text, session_.puzzle(), line_)});
        play_to_the_end();
    }

    void play_to_the_end() {
        finished_ = game().moves().size() == line_.moves().size();
        if (!finished_) {
            after_pause([this] {
                play(right_move(), game().position().side_to_move() == solver());
                play_to_the_end();
            });
        }
    }

    /// It stands while the page is covered, or the window is not in use.
    void run_clock() {
        constexpr std::chrono::seconds warning = 10s;
        if (!is_rush() || clock_.running()) {
            return;
        }
        clock_.start(1s, [this, warning] {
            if (--time_left_ <= 0s) {
                end();
                return;
            }
            if (time_left_ == warning) {
                context().effects.play(recipe(Cue::LowTime));
                context().effects.say(text::clock_text(time_left_));
            }
            run_clock();
        });
    }

    void end() {
        close();
        if (session_.is_contest()) {
            open_contest_result(learning(), session_);
        }
    }

    PuzzleSession session_;
    Game line_;
    bool finished_ = false;
    bool named_theme_ = false;
    std::chrono::seconds time_left_ = rush_time;
    ui::Timer clock_{context().timers};
};

}  // namespace

void open_puzzles(Learning& learning, PuzzleRun run) {
    learning.context().stack.open<PuzzleScreen>(learning, run);
}

}  // namespace parlor::chess::learn
