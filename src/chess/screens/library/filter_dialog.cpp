#include "chess/screens/library/filter_dialog.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "chess/screens/library/game_library.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::library {

int Filter::conditions() const {
    const std::array has{!opening.empty(),  !result.empty(), read_date(from_date) || read_date(to_date),
                         !position.empty(), !folder.empty(), only_own};
    return static_cast<int>(std::ranges::count(has, true));
}

Query Filter::query(const text::Translator& text) const {
    Query query{
        player,   opening, {}, result, read_date(from_date).value_or(""), read_date(to_date).value_or(""),
        position, only_own};
    for (const std::string_view family : translated_families()) {
        if (!opening.empty() && folded(text.tr(family)).find(folded(opening)) != std::string::npos) {
            query.families.emplace_back(family);
        }
    }
    return query;
}

ui::FieldBlock filter_field(ui::Controls& controls, ui::FieldBlock field, std::string& text,
                            const ui::Handler& on_edit) {
    field.text = text;
    return controls.field(std::move(field), [&text, on_edit](const std::string& typed) {
        text = first_bytes(typed, Filter::longest_bytes);
        if (on_edit) {
            on_edit();
        }
    });
}

FilterDialog::FilterDialog(ChessModule& chess, Filter& filter)
    : Screen(chess.context(), Kind::Dialog),
      chess_(chess),
      filter_(filter),
      folders_(chess.library().folders()) {
    folders_.insert(folders_.begin(), "");
}

ui::FieldBlock FilterDialog::date_field(ui::Controls& controls, const char* key, std::string label,
                                        std::string& date) const {
    const bool readable = date.empty() || read_date(date);
    return filter_field(controls,
                        {.key = key,
                         .label = std::move(label),
                         .warning = readable ? "" : tr("Type 2027, 2027-03 or 2027-03-09.")},
                        date, {});
}

ui::AnyView FilterDialog::position_buttons(ui::Controls& controls) {
    const bool has_one = !filter_.position.empty();
    ui::ButtonsBlock row{{controls.button(
        {.key = "byPosition", .label = has_one ? tr("change the position") : tr("by position")}, [this] {
            open_position_picker(chess_, study::read_game_code(filter_.position).value_or(Game()).position(),
                                 [this](const Position& chosen) {
                                     filter_.position = study::game_code(Game(chosen));
                                     close();
                                 });
        })}};
    if (has_one) {
        row.buttons.push_back(controls.button({.key = "anyPosition", .label = tr("any position")},
                                              [this] { filter_.position.clear(); }));
    }
    return row;
}

ui::AnyView FilterDialog::render(ui::Controls& controls) {
    const auto option = [&](const std::string& key, std::string label, std::string& chosen,
                            const std::string& value) {
        return controls.button({.key = key, .label = std::move(label), .chosen = chosen == value},
                               [&chosen, value] { chosen = value; });
    };
    ui::ChoiceBlock results;
    for (const std::string result : {"", "1-0", "1/2-1/2", "0-1"}) {
        results.options.push_back(option("result" + std::to_string(results.options.size()),
                                         result.empty() ? trc("a result", "any") : result_text(result),
                                         filter_.result, result));
    }
    ui::ChoiceBlock folders{.columns = 2};
    for (const std::string& folder : folders_) {
        folders.options.push_back(option(
            "folder" + std::to_string(folders.options.size()),
            folder.empty() ? tr("all games") : folder_name(context().text, folder), filter_.folder, folder));
    }
    return ui::PlainDialog{
        .title = tr("filter"),
        .blocks = {filter_field(controls, {.key = "opening", .label = tr("opening")}, filter_.opening, {}),
                   std::move(results), position_buttons(controls),
                   date_field(controls, "fromDate", tr("from (year-month-day)"), filter_.from_date),
                   date_field(controls, "toDate", tr("until (year-month-day)"), filter_.to_date),
                   controls.toggle(
                       {.key = "onlyOwn", .label = tr("only my games"), .chosen = filter_.only_own},
                       [this](bool on) { filter_.only_own = on; }),
                   ui::HeadingBlock{tr("collection")}, std::move(folders)},
        .buttons = {
            done_button(controls),
            controls.button({.key = "clearFilter", .label = tr("clear"), .enabled = filter_.conditions() > 0},
                            [this] { filter_ = {.player = filter_.player}; })}};
}

}  // namespace parlor::chess::library
