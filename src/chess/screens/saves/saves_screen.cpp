#include "chess/screens/saves/saves_screen.hpp"

#include "chess/saves/autosave.hpp"
#include "chess/saves/results.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"

namespace parlor::chess {
namespace {

std::string pairing_text(const text::Translator& text, const Terms& terms) {
    if (terms.mode == Mode::TwoPlayer) {
        return text.tr("two player");
    }
    const std::string opponent = opponent_name(text, terms.opponent);
    return terms.player == Color::White ? text.tr("white vs {0}", opponent)
                                        : text.tr("black vs {0}", opponent);
}

}  // namespace

SavesScreen::SavesScreen(ChessModule& chess) : Screen(chess.context()), chess_(chess) {
    const storage::Store& store = context().store;
    for (const Mode mode : {Mode::SinglePlayer, Mode::TwoPlayer}) {
        if (load_autosave(store, mode).value_or(std::nullopt)) {
            entries_.push_back({{{}, decode_save(store.get(autosave_key(mode)).value_or(""))}, true});
        }
    }
    for (Slot& slot : load_slots(store)) {
        entries_.push_back({std::move(slot)});
    }
}

ui::AnyView SavesScreen::render(ui::Controls& controls) {
    if (entries_.empty()) {
        return ui::PlainPage{
            .blocks = {ui::PictureBlock{"chess/wood-white-rook", tr("no saves yet"),
                                        tr("Start a game, open its menu and choose save. A game in progress "
                                           "is also kept here by itself.")}},
            .read_out = true};
    }
    return ui::PlainPage{.list = controls.list("saveList", title(), static_cast<int>(entries_.size()),
                                               [&](int place) { return row(controls, place); })};
}

ui::AnyView SavesScreen::row(ui::Controls& controls, int place) {
    Entry& entry = entries_[place];
    if (!entry.row) {
        entry.row = describe(entry);
    }
    SaveRow view = *entry.row;
    view.load.key = "load" + std::to_string(place);
    view.removal.key = "delete" + std::to_string(place);
    controls.on_press(view.load.key, [this, place] { ask_to_load(place); });
    controls.on_press(view.removal.key, [this, place] { ask_to_delete(place); });
    return view;
}

SaveRow SavesScreen::describe(const Entry& entry) const {
    const text::Translator& text = context().text;
    const std::string name = entry.autosave ? tr("autosave") : entry.slot.name;
    SaveRow view{.load = {.label = name},
                 .removal = {.label = tr("delete {0}", name), .icon = "icons/trash"},
                 .autosave = entry.autosave};
    if (const Result<Save>& save = entry.slot.save) {
        const Match& match = save->match;
        view.board = draw_thumbnail(context(), TrackedPosition(match.game()), match.terms().player);
        view.opponent = pairing_text(text, match.terms());
        view.progress =
            with_move_number(text, to_move_text(text, match.position().side_to_move()), match.position());
        if (save->time) {
            view.date = context().host.formats().date(context().host.local(*save->time),
                                                      text::DateStyle::ShortWithTime);
        }
    } else {
        view.opponent = tr("cannot be read");
        view.progress = tr("damaged, or from a newer version");
    }
    view.load.detail = view.opponent + ", " + view.progress + (view.date.empty() ? "" : ", " + view.date);
    return view;
}

bool SavesScreen::loses_progress(const Match& match) const {
    const auto current = load_autosave(context().store, match.terms().mode).value_or(std::nullopt);
    return current && (current->state().id != match.state().id || current->game() != match.game());
}

void SavesScreen::ask_to_load(int place) {
    const Entry& entry = entries_[place];
    if (!entry.slot.save) {
        context().effects.notify(
            tr("This save is damaged, or from a newer version of Parlor. It is kept as it is."));
    } else if (loses_progress(entry.slot.save->match)) {
        confirm(tr("load this save?"),
                tr("It replaces your game in progress. To keep that one too, resume it and save it first."),
                tr("load"), [this, place] { load(entries_[place]); });
    } else {
        load(entry);
    }
}

void SavesScreen::load(const Entry& entry) {
    close();
    open_game(chess_, with_all_help(context().store, entry.slot.save->match));
}

void SavesScreen::ask_to_delete(int place) {
    const Entry& entry = entries_[place];
    const std::string& name = entry.slot.name;
    std::string message;
    if (entry.autosave) {
        message = tr("This game in progress is discarded.");
    } else if (entry.slot.save) {
        message = tr("The save “{0}” is deleted for good.", name);
    } else if (context().store.holds_newer(slot_key(name))) {
        context().effects.notify(
            tr("“{0}” is from a newer version of Parlor, and only that can delete it.", name));
        return;
    } else {
        message = tr("“{0}” leaves this list. As it could not be read, its data is set aside, not destroyed.",
                     name);
    }
    confirm(tr("delete?"), message, tr("delete"), [this, place] { remove(place); });
}

void SavesScreen::remove(int place) {
    storage::Store& store = context().store;
    Entry& entry = entries_[place];
    if (entry.autosave) {
        store.erase(autosave_key(entry.slot.save->match.terms().mode));
    } else if (!delete_slot(store, entry.slot.name)) {
        // It stood in for a newer version's save of the same name, which now shows again.
        entry = {{entry.slot.name, decode_slot(store.get(slot_key(entry.slot.name)).value_or(""))}};
        return;
    }
    entries_.erase(entries_.begin() + place);
}

}  // namespace parlor::chess
