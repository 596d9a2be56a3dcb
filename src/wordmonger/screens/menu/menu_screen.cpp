#include "wordmonger/screens/menu/menu_screen.hpp"

#include "wordmonger/screens/book/book_screen.hpp"
#include "wordmonger/screens/daily/daily_screen.hpp"
#include "wordmonger/screens/menu/menu_view.hpp"
#include "wordmonger/screens/menu/options_screen.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/replays/replays_screen.hpp"
#include "wordmonger/screens/routes.hpp"
#include "wordmonger/screens/rules/rules_screen.hpp"

namespace parlor::wordmonger {

ui::AnyView MenuScreen::render(ui::Controls& controls) {
    const ui::ButtonsBlock kept{{
        controls.button({.key = "scores", .label = tr("scores")},
                        [this] { open_scores(game_, Mode::Classic); }),
        controls.button({.key = "trophies", .label = tr("trophies")}, [this] { open_trophies(game_); }),
        controls.button({.key = "wordBook", .label = tr("word book")},
                        [this] { open<BookScreen>(context()); }),
    }};
    const ui::ButtonsBlock others{{
        controls.button({.key = "rules", .label = tr("rules")}, [this] { open_rules(); }),
        controls.button({.key = "challenge", .label = tr("challenge")}, [this] { open_challenges(game_); }),
        controls.button({.key = "replays", .label = tr("replays")}, [this] { open<ReplaysScreen>(game_); }),
    }};
    WordMongerMenuView view{{links(controls), kept, others}};
    if (const auto warning = load_warning()) {
        view.blocks.emplace_back(ui::TextBlock{*warning, ui::Tone::Warning, /*small=*/true});
    }
    return view;
}

ui::MenuBlock MenuScreen::links(ui::Controls& controls) {
    return {{
        controls.button(
            {.key = "play", .label = tr("play"), .detail = detail(Mode::Classic), .focused = true},
            [this] { play(Mode::Classic); }),
        controls.button({.key = "journey", .label = tr("journey"), .detail = journey_detail()},
                        [this] { open_journey(game_); }),
        controls.button({.key = "daily", .label = tr("daily board"), .detail = detail(Mode::Daily)},
                        [this] { open<DailyScreen>(game_); }),
        controls.button({.key = "relaxed", .label = tr("relaxed"), .detail = detail(Mode::Relaxed)},
                        [this] { play(Mode::Relaxed); }),
        controls.button(
            {.key = "options", .label = tr("options"), .detail = words_label(context().text, language())},
            [this] { open<OptionsScreen>(context()); }),
    }};
}

std::string MenuScreen::detail(Mode mode) const {
    if (const auto& run = game_.records().in_progress(mode)) {
        return tr("level {0} · {1}", run->level, run->points);
    }
    const int streak =
        mode == Mode::Daily ? game_.records().daily_log().streak(this_moment(context().host)) : 0;
    return streak > 0 ? trn("{0} day in a row", "{0} days in a row", streak) : "";
}

std::string MenuScreen::journey_detail() const {
    const int stars = game_.records().journey().total_stars();
    return stars > 0 ? trn("{0} star", "{0} stars", stars) : "";
}

std::optional<std::string> MenuScreen::load_warning() const {
    for (const Mode mode : all_modes) {
        if (const auto& error = game_.records().load_error(mode)) {
            return load_notice(context().text, *error,
                               text::mark("Your saved run could not be read, and has been set aside: {0}"));
        }
    }
    return std::nullopt;
}

void MenuScreen::activated() {
    // Asking has a browser fetch the words, so that they are there for the first run.
    latest_edition(language()).is_at_hand();
}

void MenuScreen::open_rules() {
    when_at_hand(context(), latest_edition(language()), [this] { open<RulesScreen>(context()); });
}

void MenuScreen::play(Mode mode) {
    if (const auto& run = game_.records().in_progress(mode)) {
        ask_to_resume(mode, *run);
    } else {
        open_new_run(game_, mode);
    }
}

void MenuScreen::ask_to_resume(Mode mode, const RunProgress& run) {
    open_dialog([this, mode, run](ui::Controls& controls) {
        const ui::FiguresBlock figures{{{tr("score"), context().text.number(run.points)},
                                        {tr("level"), context().text.number(run.level)}}};
        return ui::PlainDialog{
            .title = tr("carry on?"),
            .message = tr("You have a run in progress. A new game ends it, and keeps its score."),
            .blocks = {figures},
            .buttons = {controls.button(
                            {.key = "resume", .label = tr("resume"), .primary = true, .focused = true},
                            closing_dialog([this, mode] { open_saved_run(game_, game_.records(), mode); })),
                        controls.button({.key = "newGame", .label = tr("new game")},
                                        closing_dialog([this, mode] { open_new_run(game_, mode); }))}};
    });
}

}  // namespace parlor::wordmonger
