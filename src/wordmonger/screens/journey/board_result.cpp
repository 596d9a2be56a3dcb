#include "wordmonger/screens/journey/board_result.hpp"

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/game/run_dialogs.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

std::string result_title(const State& state, const text::Translator& text) {
    if (!goal_is_met(state)) {
        return state.exploded() ? text.tr("boom") : text.tr("not this time");
    }
    return stars_of(state) == most_stars ? text.tr("brilliant!") : text.tr("well played");
}

std::string result_message(const State& state, bool next_is_open, const text::Translator& text) {
    const int board = state.variant.terms->board;
    if (state.mode == Mode::Challenge) {
        return race_outcome(state, text);
    }
    if (!goal_is_met(state)) {
        return next_is_open ? text.tr("The next board is open, and you can come back to this one.")
                            : goal_advice(plan_of(state).aim, text);
    }
    if (board == planned_boards) {
        return text.tr(
            "That was the last of the five places. The road goes on, with new boards for as long as you "
            "like.");
    }
    return board % boards_per_place == 0 ? text.tr("Next stop: {0}.", place_name(place_of(board + 1), text))
                                         : "";
}

}  // namespace

void open_board_result(ui::Screen& game, WordMongerModule& module, const Session& finished,
                       ui::Handler play_again) {
    const auto render = [&game, &module, &finished, again = std::move(play_again)](ui::Controls& controls) {
        const text::Translator& text = game.context().text;
        const State& state = finished.state();
        const int next = state.variant.terms->board + 1;
        const bool offers_next =
            state.mode == Mode::Journey && next <= module.records().journey().last_open();
        const bool moves_on = offers_next && goal_is_met(state);
        ui::PlainDialog dialog{
            .title = result_title(state, text),
            .message = result_message(state, offers_next, text),
            .blocks = {star_row(stars_of(state), *state.variant.terms, text),
                       ui::FiguresBlock{{{text.tr("score"), text.number(state.run.points), ui::Tone::Accent},
                                         {text.tr("words"), text.number(state.run.words)}}}},
            .buttons = {
                controls.button(
                    {.key = "again", .label = text.tr("again"), .primary = !moves_on, .focused = !moves_on},
                    game.closing_dialog(again)),
                controls.button(
                    {.key = "leave", .label = state.mode == Mode::Journey ? text.tr("map") : text.tr("menu")},
                    [&game] { game.close(); })}};
        if (goal_is_met(state)) {
            add_challenge_button(dialog.blocks, game, controls, finished.replay());
        }
        if (offers_next) {
            const auto move_on = [&game, &module, next] {
                game.close();
                open_board_brief(module, next);
            };
            dialog.buttons.insert(
                dialog.buttons.begin(),
                controls.button(
                    {.key = "nextBoard", .label = text.tr("next"), .primary = moves_on, .focused = moves_on},
                    move_on));
        }
        return dialog;
    };
    game.open_dialog(render, [&game] { game.close(); });
}

}  // namespace parlor::wordmonger
