#include "wordmonger/screens/replays/replays_screen.hpp"

#include "wordmonger/saves/autosave.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/replays/replay_check.hpp"
#include "wordmonger/screens/replays/replay_files.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {

ReplaysScreen::ReplaysScreen(WordMongerModule& game, const std::optional<File>& file)
    : Screen(game.context()), game_(game) {
    for (const Mode mode : all_modes) {
        load_last_run(mode);
    }
    if (file) {
        check(*file);
    }
}

void ReplaysScreen::load_last_run(Mode mode) {
    Entry entry{.key = std::string(name(mode))};
    auto stored = load_last_replay(context().store, mode, game_.records().language());
    if (!stored) {
        entry.status = load_notice(
            context().text, stored.error(),
            text::mark("The replay of your last run could not be read, and has been set aside: {0}"));
    } else if (!*stored) {
        return;
    } else {
        const auto problem = find_problem(**stored);
        entry.status = problem ? problem_text(context().text, *problem) : "";
        entry.replay = std::move(*stored);
    }
    last_runs_.push_back(std::move(entry));
}

void ReplaysScreen::check(const File& file) {
    show_file(ReplayCardKind::Checking, tr("Checking every move…"));
    check_.start(
        ReplayCheckRequest{file},
        [this](CheckedReplay checked) {
            if (checked.problem) {
                show_file(ReplayCardKind::Refused, problem_text(context().text, *checked.problem));
            } else {
                show_file(ReplayCardKind::Passed, "", std::move(checked.replay));
            }
        },
        [this](const std::string& cause) {
            show_file(ReplayCardKind::Refused, tr("This replay could not be played through: {0}", cause));
        });
}

void ReplaysScreen::show_file(ReplayCardKind kind, std::string status, std::optional<Replay> replay) {
    context().effects.say(replay ? tr("{0} · score checked", context().text.number(replay->points)) : status);
    file_ = Entry{"file", kind, std::move(replay), std::move(status)};
}

ui::AnyView ReplaysScreen::render(ui::Controls& controls) {
    ui::PlainPage page;
    if (file_) {
        page.blocks.emplace_back(card(controls, *file_));
    }
    for (const Entry& entry : last_runs_) {
        page.blocks.emplace_back(card(controls, entry));
    }
    if (page.blocks.empty()) {
        page.blocks.emplace_back(
            ui::TextBlock{tr("Finish a run, and you can watch it again here. Or open a replay that someone "
                             "sent you, to check its score and see how they played.")});
    }
    page.footer = {
        controls.button({.key = "openReplay", .label = tr("open a file"), .focused = true},
                        [this] { pick_replay_file(*this, [this](const File& file) { check(file); }); })};
    return page;
}

ReplayCard ReplaysScreen::card(ui::Controls& controls, const Entry& entry) {
    ReplayCard view{.key = entry.key, .kind = entry.kind, .status = entry.status};
    if (!entry.replay) {
        return view;
    }
    const Replay& replay = *entry.replay;
    const std::string mode = mode_label(context().text, replay.mode);
    view.score = {
        entry.kind == ReplayCardKind::LastRun ? tr("{0} · last run", mode) : tr("{0} · score checked", mode),
        context().text.number(replay.points)};
    if (replay.rules_version != 0) {
        view.time = {tr("time"), clock_of(replay.ticks)};
    }
    if (entry.status.empty()) {
        view.buttons = buttons(controls, entry, replay);
    }
    return view;
}

std::vector<ui::Control> ReplaysScreen::buttons(ui::Controls& controls, const Entry& entry,
                                                const Replay& replay) {
    const std::string mode = mode_label(context().text, replay.mode);
    std::vector row{
        controls.button({.key = entry.key + "Watch", .label = tr("watch"), .detail = mode, .primary = true},
                        [this, &replay] { open_playback(game_, replay); }),
        controls.button({.key = entry.key + "Recap", .label = tr("recap"), .detail = mode},
                        [this, &replay] { open_recap(game_, replay, 0); })};
    if (entry.kind == ReplayCardKind::LastRun) {
        row.push_back(controls.button({.key = entry.key + "Save", .label = tr("save"), .detail = mode},
                                      [this, &replay] { export_replay(*this, replay); }));
    }
    return row;
}

}  // namespace parlor::wordmonger
