#include "app/app.hpp"

#include <algorithm>

#include "app/backup_job.hpp"
#include "app/data/collections.hpp"
#include "app/launcher_screen.hpp"
#include "app/other_tab_dialog.hpp"
#include "app/saving_notices.hpp"
#include "app/unsaved_dialog.hpp"
#include "app/vibrations.hpp"
#include "base/random.hpp"
#include "chess/screens/chess_module.hpp"
#include "synth/control_cues.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor {

App::App(Host& host, const Launch& launch, storage::Entries entries, const storage::SaveReport& report)
    : host_(host),
      platform_(launch.platform),
      store_(std::move(entries)),
      settings_(store_, launch.language),
      seed_(launch.seed ? *launch.seed : host.entropy()) {
    prepare(store_, data::collections());
    follow_language();
    make_games();
    stack_.open<LauncherScreen>(context_, games_, platform_, [this](storage::Entries imported) {
        return import_entries(std::move(imported));
    });
    if (report.obstacle != storage::Obstacle::OtherTab) {
        open_bookmark(launch.game);
    }
    if (!launch.not_understood.empty()) {
        effects_.notify_across_pages(
            text_.tr("“{0}” in the address was not understood, and is ignored.", launch.not_understood));
    }
    dispatch(Saved::from(report));
}

App::~App() {
    // While the context that they hold is whole.
    stack_.close(stack_.bottom());
    stack_.settle();
    games_.clear();
}

template <class Input>
void App::handle(const Input& input) {
    stack_.controls().handle(input);
}

void App::dispatch(const Action& action) {
    std::visit([this](const auto& each) { handle(each); }, action);
    finish_action();
}

ui::Update App::take_update() {
    update_.effects = effects_.take();
    if (platform_.can_vibrate && settings_.get(ui::vibration)) {
        add_vibration(update_.effects);
    }
    return std::exchange(update_, {});
}

void App::handle(const input::Press& press) {
    if (stack_.controls().takes(press)) {
        effects_.play(recipe(synth::ControlCue::Button));
        stack_.controls().handle(press);
    }
}

void App::handle(const input::Back& /*back*/) {
    stack_.top()->back();
}

void App::handle(const input::Scroll& /*scroll*/) {
    soundtrack_.click_scroll();
}

void App::handle(const input::ToggleFullScreen& /*toggle*/) {
    settings_.set(ui::full_screen, !settings_.get(ui::full_screen));
}

void App::handle(const Wake& /*wake*/) {
    wake_time_.reset();
    timers_.run_due();
}

void App::handle(const JobEvent& event) {
    jobs_.deliver(event);
}

void App::handle(const FileAnswer& answer) {
    if (const auto* waiting = file_requests_.find(answer.request)) {
        const auto handler = *waiting;
        file_requests_.remove(answer.request);
        if (answer.file) {
            handler(answer);
        }
    }
}

void App::handle(const Saved& report) {
    if (report.obstacle == storage::Obstacle::OtherTab) {
        if (saving_.obstacle() != report.obstacle) {
            stack_.close_above(stack_.bottom());
            stack_.open<OtherTabDialog>(context_);
        }
    } else if (const std::string notice = saving_notice(text_, saving_.obstacle(), report); !notice.empty()) {
        effects_.notify_across_pages(notice);
    }
    if (report.repair == storage::Repair::Rewritten) {
        store_.mark_all_changed();
    }
    saving_.take(report);
}

void App::handle(const Dropped& dropped) {
    const auto game =
        std::ranges::find_if(games_, [&](const auto& each) { return each->wants(dropped.file); });
    if (game != games_.end() && saving_.obstacle() != storage::Obstacle::OtherTab) {
        // Whatever is open saves itself as it closes.
        stack_.close_above(stack_.bottom());
        stack_.settle();
        (*game)->open_menu();
        (*game)->open_file(dropped.file);
    }
}

void App::handle(const PresenceChanged& change) {
    presence_ = change.presence;
    if (presence_ == Presence::Active) {
        stack_.refocus();
    } else {
        stack_.interrupt();
    }
}

void App::handle(const Platform& platform) {
    const std::string before = site_status(text_, std::exchange(platform_, platform));
    const std::string status = site_status(text_, platform_);
    if (status.empty() || status == before) {
        return;
    }
    // The launcher shows it, and a game is not disturbed but for a failure.
    if (stack_.top() == &stack_.bottom()) {
        effects_.say(status);
    } else if (platform_.download_failed) {
        effects_.notify(status);
    }
}

void App::handle(const CloseRequested& /*request*/) {
    if (awaits_last_save_ || dynamic_cast<const UnsavedDialog*>(stack_.top()) != nullptr) {
        return;
    }
    awaits_last_save_ = true;
    stack_.interrupt();
    saving_.when_settled([this](bool saved) {
        awaits_last_save_ = false;
        if (saved) {
            effects_.add(ui::Quit{});
        } else {
            stack_.open<UnsavedDialog>(context_);
        }
    });
}

void App::handle(const Closing& /*closing*/) {
    stack_.close_above(stack_.bottom());
}

void App::make_games() {
    games_.push_back(
        std::make_unique<wordmonger::WordMongerModule>(context_, Random::stream(seed_, ++streams_)));
    games_.push_back(std::make_unique<chess::ChessModule>(context_, Random::stream(seed_, ++streams_)));
}

void App::open_bookmark(std::string_view bookmark) {
    const std::size_t slash = bookmark.find('/');
    for (const auto& game : games_) {
        if (game->name() == bookmark.substr(0, slash)) {
            game->open_menu();
            if (slash != std::string_view::npos) {
                game->resume(bookmark.substr(slash + 1));
            }
        }
    }
}

storage::MergeSummary App::import_entries(storage::Entries entries) {
    // A game remembers what it has read, and would write that back. None of their screens is open.
    games_.clear();
    const storage::MergeSummary summary = merge(store_, std::move(entries), data::collections());
    make_games();
    return summary;
}

void App::finish_action() {
    stack_.settle();
    saving_.commit();
    // One who waited for the save may have opened a dialog, and the screen under it may save in turn.
    stack_.settle();
    saving_.commit();
    follow_language();
    render();
    const bool audible = presence_ != Presence::Hidden;
    soundtrack_.follow(stack_.top_page().music(),
                       {audible ? settings_.get(ui::music_volume) : 0, settings_.get(ui::effects_volume)});
    if (const auto due = timers_.next_due(); due != std::exchange(wake_time_, due)) {
        host_.wake_at(due);
    }
}

void App::follow_language() {
    const std::string choice = settings_.language();
    if (choice != std::exchange(language_choice_, choice)) {
        const text::Language* chosen = text::find_language(choice);
        const text::Language& language =
            chosen != nullptr ? *chosen : text::first_spoken(host_.formats().system_languages());
        host_.formats().use_language(language.code, chosen != nullptr);
        text_ = text::Translator(language, &host_.formats());
    }
}

void App::render() {
    for (ui::ScreenView& view : stack_.render()) {
        std::erase_if(update_.screens, [&](const ui::ScreenView& older) { return older.key == view.key; });
        update_.screens.push_back(std::move(view));
    }
    ui::WindowView window{.full_screen = settings_.get(ui::full_screen),
                          .reduced_motion = settings_.get(ui::reduced_motion),
                          .back_label = text_.tr("back"),
                          .saving_mark = saving_mark(text_, saving_.obstacle())};
    stack_.describe(window);
    if (const ui::Layer& page = window.pages.back(); page.key != std::exchange(announced_page_, page.key)) {
        effects_.begin_page(page.title);
    }
    if (window != window_) {
        window_ = window;
        update_.window = std::move(window);
    }
}

JobTable portable_jobs() {
    JobTable jobs;
    jobs.add<BackupRequest>();
    wordmonger::add_jobs(jobs);
    chess::add_jobs(jobs);
    return jobs;
}

}  // namespace parlor
