#include "wordmonger/screens/game/run_dialogs.hpp"

#include <utility>

#include "screens/option_blocks.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/game/game_over_views.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/records.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

ui::Figure best_word_figure(const Figures& figures, const text::Translator& text, WordLanguage language) {
    return {best_word_label(text, figures.best.points),
            WordText(text, language).spelling_or_dash(figures.best.word)};
}

std::string why_level_ended(const LevelEnded& ended, const text::Translator& text) {
    switch (ended.reason) {
        case LevelEnd::Cleared:
            return text.tr("You cleared the board: {0} extra points.", ended.award);
        case LevelEnd::NoWords:
            return text.tr("The last tiles could spell nothing more.");
        case LevelEnd::RushOver:
            return text.tr("The rush is over.");
        case LevelEnd::Chosen:
            break;
    }
    return {};
}

class GameOverDialog : public ui::Screen {
public:
    GameOverDialog(ui::Screen& game, WordMongerModule& module, const Session& finished,
                   ui::Handler play_again)
        : Screen(game.context(), Kind::Dialog),
          game_(game),
          module_(module),
          session_(finished),
          scores_(module.records(finished.state().language).scores(finished.state().mode)),
          play_again_(std::move(play_again)),
          rank_(scores_.latest_rank()),
          name_{rank_ ? scores_.latest_name() : ""} {}

    void back() override { game_.close(); }

    ui::AnyView render(ui::Controls& controls) override {
        const State& state = session_.state();
        const text::Translator& text = context().text;
        ui::PlainDialog dialog{.title = state.exploded() ? tr("game over") : tr("well played"),
                               .message = race_outcome(state, text),
                               .buttons = buttons(controls)};
        dialog.blocks = {
            FinalScore{{tr("score"), text.number(state.run.points), ui::Tone::Accent},
                       controls.button({.key = "recap", .label = tr("recap")},
                                       [this] { open_recap(module_, session_.replay(), 0); })},
            ui::FiguresBlock{
                .figures = {{tr("level"), text.number(state.level)},
                            {tr("word power"), power_text(text, state.powers.word_thousandths)},
                            best_word_figure(state.run, text, state.language),
                            {tr("longest word"),
                             WordText(text, state.language).spelling_or_dash(state.run.longest.word)}},
                .columns = 2},
        };
        if (rank_) {
            dialog.blocks.emplace_back(placing(*rank_));
            dialog.blocks.emplace_back(name_field(controls));
        }
        add_challenge_button(dialog.blocks, *this, controls, session_.replay());
        return dialog;
    }

private:
    ScorePlacing placing(int rank) const {
        return {crown_art(rank), rank == 1 ? tr("a new high score!") : tr("number {0} in the top ten", rank)};
    }

    /// Each edit is kept at once, so that every way out of the dialog keeps the name.
    ui::FieldBlock name_field(ui::Controls& controls) {
        return controls.name_field(
            {.key = "name", .label = tr("your name"), .focused = !name_entered_}, name_,
            context().host.formats(),
            [this] {
                name_entered_ = false;
                scores_.rename_latest(name_.text);
            },
            [this] { name_entered_ = true; });
    }

    std::vector<ui::Control> buttons(ui::Controls& controls) {
        const Mode mode = session_.state().mode;
        const bool repeatable = mode != Mode::Daily;
        std::vector<ui::Control> row;
        if (repeatable) {
            row.push_back(controls.button({.key = "again",
                                           .label = tr("play again"),
                                           .primary = true,
                                           .focused = !rank_,
                                           .short_label = tr("again")},
                                          closing_dialog(play_again_)));
        }
        if (mode != Mode::Challenge) {
            row.push_back(controls.button({.key = "scores", .label = tr("scores"), .focused = name_entered_},
                                          [this, mode] {
                                              game_.close();
                                              open_scores(module_, mode);
                                          }));
        }
        row.push_back(controls.button({.key = "leave",
                                       .label = repeatable ? tr("menu") : tr("result"),
                                       .primary = !repeatable,
                                       .focused = !repeatable && !rank_},
                                      [this] { game_.close(); }));
        return row;
    }

    ui::Screen& game_;
    WordMongerModule& module_;
    const Session& session_;
    HighScores& scores_;
    ui::Handler play_again_;
    std::optional<int> rank_;
    text::TypedName name_;
    /// Enter in the name field moves the keyboard on.
    bool name_entered_ = false;
};

std::string pause_advice(const ui::Context& context) {
    if (context.saving.all_saved()) {
        return context.text.tr("Your run is saved. You can leave and carry on later.");
    }
    return context.saving.obstacle() == storage::Obstacle::None
               ? context.text.tr("Your run is being saved. You can leave and carry on later.")
               : context.text.tr("Your run could not be saved. It lasts only while Parlor is open.");
}

/// The ways out of a run. Each asks first, unless it only restarts a board.
ui::ButtonsBlock ways_out(ui::Screen& game, TimedRun& run, const ui::Handler& restart,
                          ui::Controls& controls) {
    const text::Translator& text = game.context().text;
    const auto button = [&](const char* key, const std::string& label, const std::string& question,
                            const ui::Handler& action) {
        const auto act = [&game, action] {
            game.close_dialogs();
            action();
        };
        return controls.button({.key = key, .label = label}, [&game, &run, label, question, act] {
            if (run.state().on_journey()) {
                act();
            } else {
                game.confirm(question, game.tr("This run ends here, and keeps its score."), label, act);
            }
        });
    };
    ui::ButtonsBlock row;
    if (run.state().mode != Mode::Daily) {
        row.buttons.push_back(button("restart", text.tr("restart"), text.tr("start again?"), restart));
    }
    row.buttons.push_back(
        button("endRun", text.tr("end run"), text.tr("end the run?"), [&run] { run.end_run(); }));
    return row;
}

}  // namespace

std::string race_outcome(const State& finished, const text::Translator& text) {
    const int rival = finished.variant.rival_points;
    if (rival == 0) {
        return {};
    }
    return finished.run.points > rival ? text.tr("You beat {0}.", rival)
                                       : text.tr("The score to beat is {0}.", rival);
}

void add_challenge_button(ui::Blocks& blocks, ui::Screen& screen, ui::Controls& controls,
                          const Replay& finished) {
    if (finished.rules_version != 0) {
        blocks.emplace_back(ui::ButtonsBlock{
            {controls.button({.key = "sendChallenge", .label = screen.tr("challenge a friend")},
                             [&screen, &finished] { offer_challenge(screen, finished); })}});
    }
}

void open_pause_dialog(ui::Screen& game, TimedRun& run, ui::Handler restart) {
    const auto resume = [&run] { run.play(); };
    const auto render = [&game, &run, resume, restart = std::move(restart)](ui::Controls& controls) {
        const text::Translator& text = game.context().text;
        ui::PlainDialog dialog{
            .title = text.tr("paused"),
            .message = pause_advice(game.context()),
            .buttons = {controls.button(
                            {.key = "resume", .label = text.tr("resume"), .primary = true, .focused = true},
                            game.closing_dialog(resume)),
                        controls.button({.key = "leave", .label = text.tr("menu")},
                                        [&game] { game.close(); })},
        };
        add_volumes(dialog.blocks, game.context(), controls);
        dialog.blocks.emplace_back(ways_out(game, run, restart, controls));
        return dialog;
    };
    game.open_dialog(render, resume);
}

void open_level_dialog(ui::Screen& game, WordMongerModule& module, TimedRun& run) {
    const auto render = [&game, &module, &run](ui::Controls& controls) {
        const text::Translator& text = game.context().text;
        const LevelEnded& ended = run.last_level();
        const Figures& figures = ended.figures;
        return ui::PlainDialog{
            .title = text.tr("level {0} complete", ended.level),
            .message = why_level_ended(ended, text),
            .blocks = {ui::FiguresBlock{
                .figures = {{text.tr("points"), text.tr("+{0}", figures.points), ui::Tone::Good},
                            {text.tr("time"), clock_of(figures.ticks)},
                            {text.tr("words"), text.number(figures.words)},
                            best_word_figure(figures, text, run.state().language)},
                .columns = 2}},
            .buttons = {controls.button({.key = "nextLevel",
                                         .label = text.tr("play level {0}", run.state().level),
                                         .primary = true,
                                         .focused = true},
                                        game.closing_dialog([&run] { run.play(); })),
                        controls.button({.key = "recap", .label = text.tr("recap")},
                                        [&module, &run] {
                                            open_recap(module, run.session().replay(),
                                                       run.last_level().level);
                                        })},
        };
    };
    game.open_dialog(render, [&game] { game.close(); });
}

void open_game_over_dialog(ui::Screen& game, WordMongerModule& module, const Session& finished,
                           ui::Handler play_again) {
    game.open<GameOverDialog>(game, module, finished, std::move(play_again));
}

}  // namespace parlor::wordmonger
