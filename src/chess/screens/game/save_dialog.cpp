#include "chess/screens/game/save_dialog.hpp"

#include <fmt/ranges.h>

#include "chess/saves/save_slots.hpp"
#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

/// `stem` is shortened as far as it takes to keep the whole of `suffix`.
std::string name_ending_in(const std::string& stem, const std::string& suffix, const text::Formats& formats) {
    std::vector<std::string> characters = formats.graphemes(stem);
    const auto whole = [&] { return fmt::format("{}{}", fmt::join(characters, ""), suffix); };
    while (!characters.empty() && text::fit_name(whole(), formats).cut) {
        characters.pop_back();
    }
    return text::clean_name(whole(), formats);
}

}  // namespace

SaveDialog::SaveDialog(ui::Context& context, Match match)
    : Screen(context, Kind::Dialog), match_(std::move(match)), typed_{suggested_name()} {}

ui::AnyView SaveDialog::render(ui::Controls& controls) {
    const auto on_submit = [this] { submit(); };
    return ui::PlainDialog{
        .title = tr("save game"),
        .message = tr("Name it, to find it again in saves."),
        .blocks = {controls.name_field({.key = "name", .label = tr("name of the save"), .focused = true},
                                       typed_, context().host.formats(), {}, on_submit)},
        .buttons = {controls.button(
                        {.key = "confirm", .label = tr("save"), .enabled = !name().empty(), .primary = true},
                        on_submit),
                    cancel_button(controls)}};
}

// The match's newest slot, or else a name that no slot has.
std::string SaveDialog::suggested_name() const {
    for (const Slot& slot : load_slots(context().store)) {
        if (slot.save && slot.save->match.state().id == match_.state().id) {
            return slot.name;
        }
    }
    Host& host = context().host;
    const std::string stem =
        trc("an opponent and a day", "{0} · {1}",
            match_.terms().mode == Mode::TwoPlayer ? tr("two player")
                                                   : opponent_name(context().text, match_.terms().opponent),
            host.formats().date(host.local(host.now()), text::DateStyle::MonthAndDay));
    std::string fresh = text::clean_name(stem, host.formats());
    for (int number = 2; is_taken(fresh); ++number) {
        fresh = name_ending_in(stem, fmt::format(" ({})", number), host.formats());
    }
    return fresh;
}

bool SaveDialog::is_taken(const std::string& slot) const {
    return context().store.contains(slot_key(slot));
}

void SaveDialog::submit() {
    if (is_taken(name())) {
        ask_to_overwrite();
    } else if (!name().empty()) {
        save();
    }
}

void SaveDialog::ask_to_overwrite() {
    open_dialog(
        [this](ui::Controls& controls) {
            return ui::PlainDialog{
                .title = tr("overwrite?"),
                .message = tr("There is already a save named “{0}”. This game replaces it.", name()),
                .buttons = {
                    controls.button(
                        {.key = "overwrite", .label = tr("overwrite"), .primary = true, .focused = true},
                        [this] { save(); }),
                    controls.button({.key = "rename", .label = tr("rename")}, closing_dialog()),
                    cancel_button(controls)}};
        },
        [this] { close(); });
}

void SaveDialog::save() {
    ui::Context& app = context();
    save_slot(app.store, name(), match_, app.host.now());
    app.saving.when_settled([&app, slot = name()](bool saved) {
        app.effects.notify(saved ? app.text.tr("Saved as “{0}”.", slot)
                                 : app.text.tr("“{0}” is not on the disk. It is lost if you close Parlor "
                                               "while nothing is being saved.",
                                               slot));
    });
    close();
}

}  // namespace parlor::chess
