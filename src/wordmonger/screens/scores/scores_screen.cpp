#include "wordmonger/screens/scores/scores_screen.hpp"

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {

static_assert(score_table_places == 10, "the empty table's advice says ten");

void open_scores(WordMongerModule& game, Mode mode) {
    game.context().stack.open<ScoresScreen>(game, mode);
}

ui::AnyView ScoresScreen::render(ui::Controls& controls) {
    ui::PlainPage page{.blocks = {tabs(controls)}, .read_out = true};
    if (const auto& error = scores().load_error()) {
        page.blocks.emplace_back(ui::TextBlock{
            load_notice(context().text, *error,
                        text::mark("Your earlier scores could not be read, and have been set aside: {0}")),
            ui::Tone::Warning, /*small=*/true});
    }
    ScoreRows table;
    for (std::size_t index = 0; index < scores().table().entries().size(); ++index) {
        table.rows.push_back(row(index));
    }
    if (table.rows.empty()) {
        page.blocks.emplace_back(
            ui::PictureBlock{crown_art(1), tr("the crown is waiting"),
                             tr("Finish a run of this kind. Your ten best are kept here.")});
    } else {
        page.blocks.emplace_back(std::move(table));
    }
    if (scores().table().latest()) {
        page.footer = {controls.button({.key = "changeName", .label = tr("change name"), .focused = true},
                                       [this] { ask_for_name(); })};
    } else {
        page.footer = {controls.button({.key = "toMenu", .label = tr("back to the menu"), .focused = true},
                                       [this] { close(); })};
    }
    return page;
}

ui::ChoiceBlock ScoresScreen::tabs(ui::Controls& controls) {
    ui::ChoiceBlock choice;
    for (const Mode mode : scored_modes) {
        choice.options.push_back(controls.button({.key = std::string(name(mode)) + "Scores",
                                                  .label = mode_label(context().text, mode),
                                                  .chosen = mode == mode_},
                                                 [this, mode] { mode_ = mode; }));
    }
    return choice;
}

ScoreRow ScoresScreen::row(std::size_t index) const {
    const ScoreEntry& entry = scores().table().entries()[index];
    const int rank = static_cast<int>(index) + 1;
    const bool latest = scores().table().latest() == index;
    const std::string player = entry.name.empty() ? tr("player") : entry.name;
    return {
        .rank = rank,
        .crown = crown_art(rank),
        .name = player,
        .points = context().text.number(entry.points),
        .remark = tr("{0} · word power {1}",
                     WordText(context().text, game_.records().language()).spelling_or_dash(entry.best_word),
                     power_text(context().text, entry.word_power_thousandths)),
        .level = tr("level {0}", entry.level),
        .level_and_date = tr("level {0} · {1}", entry.level,
                             shown_date(context().host, entry.date, text::DateStyle::Short)),
        .latest = latest,
        .spoken = tr("number {0}, {2}, score {1}", rank, entry.points, player),
        .spoken_detail = latest ? tr("latest entry") : "",
    };
}

void ScoresScreen::ask_for_name() {
    typed_name_ = {scores().latest_name()};
    open_dialog([this](ui::Controls& controls) {
        const ui::Handler keep = closing_dialog([this] { scores().rename_latest(typed_name_.text); });
        return ui::PlainDialog{
            .title = tr("change name"),
            .message = tr("For your latest score, and the ones to come."),
            .blocks = {controls.name_field({.key = "name", .label = tr("your name"), .focused = true},
                                           typed_name_, context().host.formats(), {}, keep)},
            .buttons = {controls.button({.key = "confirm", .label = tr("save"), .primary = true}, keep),
                        cancel_button(controls)}};
    });
}

}  // namespace parlor::wordmonger
