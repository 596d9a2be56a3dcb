#include "chess/screens/setup/engine_dialog.hpp"

#include "chess/screens/match_text.hpp"
#include "chess/screens/setup/setup_views.hpp"
#include "text/names.hpp"

namespace parlor::chess {
namespace {

constexpr std::string_view not_a_program = text::mark("That file is not a program.");

}  // namespace

EngineDialog::EngineDialog(ui::Context& context, MatchSetup& setup)
    : Screen(context, Kind::Dialog), setup_(setup), registry_(context.store, context.host.programs()) {
    list_engines();
}

ui::AnyView EngineDialog::render(ui::Controls& controls) {
    ui::PlainDialog dialog{.title = tr("engine")};
    if (entries_.empty()) {
        dialog.message = tr(
            "No chess engine was found. Install one, such as Stockfish, or add any program that speaks UCI.");
    }
    for (const Entry& entry : entries_) {
        dialog.blocks.push_back(row(controls, entry));
    }
    dialog.blocks.emplace_back(
        ui::ButtonsBlock{{controls.button({.key = "addEngine", .label = tr("add a program…")}, [this] {
            pick_file({.title = tr("add a program")}, [this](const File& file) { add(file); });
        })}});
    if (refused_) {
        dialog.blocks.emplace_back(ui::TextBlock{tr(not_a_program), ui::Tone::Warning});
    }
    dialog.blocks.emplace_back(controls.stepper("engineTime", tr("time a move"),
                                                seconds_text(context().text, setup_.engine.move_time),
                                                static_cast<int>(setup_.engine.move_time.count()),
                                                {100, 200, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000},
                                                [this](int milliseconds) { set_move_time(milliseconds); }));
    dialog.buttons = {controls.button({.key = "done", .label = tr("done"), .primary = true, .focused = true},
                                      [this] { close(); })};
    return dialog;
}

ui::AnyView EngineDialog::row(ui::Controls& controls, const Entry& entry) {
    const std::string& name = entry.name;
    EngineRow view{controls.button({.key = "engine-" + name,
                                    .label = name,
                                    .chosen = engine_is_opponent() && setup_.engine.name == name},
                                   [this, name] { choose(name); })};
    if (entry.added) {
        view.removal = controls.button(
            {.key = "forget-" + name, .label = tr("remove {0} from the list", name), .icon = "icons/close"},
            [this, name] { forget(name); });
    }
    return view;
}

void EngineDialog::list_engines() {
    entries_.clear();
    for (const std::string& name : registry_.names()) {
        entries_.push_back({name, registry_.is_added(name)});
    }
}

void EngineDialog::choose(const std::string& name) {
    setup_.engine.name = name;
    setup_.opponent = setup_.engine;
}

void EngineDialog::add(const File& file) {
    const std::string name = text::clean_name(file.name, context().host.formats());
    const std::optional<std::string> added = registry_.add(name.empty() ? "UCI" : name, file.handle);
    refused_ = !added;
    context().effects.say(added.value_or(tr(not_a_program)));
    if (added) {
        choose(*added);
        list_engines();
    }
}

void EngineDialog::forget(const std::string& name) {
    if (setup_.engine.name == name) {
        setup_.engine.name.clear();
        if (engine_is_opponent()) {
            setup_.opponent = stand_in_level;
        }
    }
    registry_.forget(name);
    list_engines();
}

void EngineDialog::set_move_time(int milliseconds) {
    setup_.engine.move_time = std::chrono::milliseconds(milliseconds);
    if (engine_is_opponent()) {
        setup_.opponent = setup_.engine;
    }
}

}  // namespace parlor::chess
