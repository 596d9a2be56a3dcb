// The dialog before a board of the journey: its goal, its limits and what its stars need.

#include "screens/screen_stack.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/journey/board_job.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

class BoardBrief : public ui::Screen {
public:
    BoardBrief(WordMongerModule& game, int number, WordLanguage language, std::optional<int> rival_points)
        : Screen(game.context(), Kind::Dialog),
          game_(game),
          number_(number),
          language_(language),
          rival_points_(rival_points) {
        if (number <= planned_boards) {
            board_ = stored_board(number, language);
        } else {
            make();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        ui::PlainDialog dialog{.title = board_title(number_, context().text)};
        if (board_) {
            dialog.blocks = description(board_->terms);
            dialog.buttons = play_buttons(controls);
        } else if (problem_.empty()) {
            dialog.message = tr("Dealing a new board, and proving that it can be won…");
        } else {
            dialog.message = problem_;
            dialog.buttons = {controls.button({.key = "retry", .label = tr("try again"), .primary = true},
                                              [this] { make(); })};
        }
        dialog.buttons.push_back(cancel_button(controls));
        return dialog;
    }

private:
    void make() {
        problem_.clear();
        job_.start(
            BoardRequest{number_, std::string(code(language_))},
            [this](const MadeBoard& made) {
                board_ = made.numbered(number_);
                context().effects.say(goal_text(board_->terms, context().text));
            },
            [this](const std::string& cause) { problem_ = tr("The board could not be made: {0}", cause); });
    }

    ui::Blocks description(const Terms& terms) const {
        const text::Translator& text = context().text;
        const JourneyLog log = game_.records(language_).journey();
        const Aim aim = plan_of(number_).aim;
        std::string limits =
            is_timed(aim) ? tr("Against the clock.") : tr("You have {0} slides, and no clock.", terms.slides);
        if (!is_timed(aim) && aim != Aim::Score) {
            limits += " " + tr("Each that you save pays {0}.", spare_slide_points);
        }
        ui::Blocks blocks{ui::TextBlock{goal_text(terms, text), ui::Tone::Accent},
                          ui::TextBlock{limits, ui::Tone::Strong},
                          ui::TextBlock{.text = goal_advice(aim, text), .small = true},
                          star_row(rival_points_ ? 0 : log.stars(number_), terms, text)};
        if (rival_points_) {
            blocks.emplace_back(ui::TextBlock{tr("to beat: {0}", *rival_points_), ui::Tone::Warning});
        } else if (const int best = log.best_points(number_); best > 0) {
            blocks.emplace_back(ui::TextBlock{.text = tr("your best: {0}", best), .small = true});
        }
        return blocks;
    }

    std::vector<ui::Control> play_buttons(ui::Controls& controls) {
        Records& records = game_.records(language_);
        const auto& saved = records.in_progress(Mode::Journey);
        const bool resumes = !rival_points_ && saved && saved->level == number_;
        return {controls.button({.key = "playBoard",
                                 .label = resumes ? tr("resume") : tr("play"),
                                 .primary = true,
                                 .focused = true},
                                closing_dialog([this, &records, resumes] {
                                    if (resumes) {
                                        open_saved_run(game_, records, Mode::Journey);
                                    } else {
                                        open_run(game_, opening());
                                    }
                                }))};
    }

    Replay opening() const {
        Replay replay =
            opening_of(*board_, latest_edition(language_).lexicon(context().settings.get(family_switch)));
        if (rival_points_) {
            replay.mode = Mode::Challenge;
            replay.variant.like = Mode::Journey;
            replay.variant.rival_points = *rival_points_;
        }
        return replay;
    }

    WordMongerModule& game_;
    int number_;
    WordLanguage language_;
    /// Present if the board is played as a challenge.
    std::optional<int> rival_points_;
    std::optional<JourneyBoard> board_;
    std::string problem_;
    ui::JobSlot job_{context().jobs};
};

}  // namespace

void open_board_brief(WordMongerModule& game, int board, const std::optional<Challenge>& challenge) {
    const WordLanguage language = challenge ? challenge->language : game.records().language();
    const auto rival_points = challenge ? std::optional(challenge->points) : std::nullopt;
    when_at_hand(game.context(), latest_edition(language), [&game, board, language, rival_points] {
        game.context().stack.open<BoardBrief>(game, board, language, rival_points);
    });
}

}  // namespace parlor::wordmonger
