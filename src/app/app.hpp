#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/soundtrack.hpp"
#include "host/action.hpp"
#include "host/host.hpp"
#include "screens/game_module.hpp"
#include "screens/screen_stack.hpp"
#include "store/merge.hpp"

namespace parlor {

/// What the command line, or a page's address, asks for. An empty member means the usual choice.
struct Launch {
    /// The name of the game whose menu opens first, or a window's `bookmark`.
    std::string game;
    std::optional<std::uint64_t> seed;
    /// The code of a language, for this launch only.
    std::string language;
    Platform platform;
    /// A part of a page's address that means nothing, such as "seed=x". The player is told.
    std::string not_understood;
};

/// The whole application, without a window. A front end gives it actions, and draws its updates.
class App {
public:
    /// `host` must outlive it. `entries` and `report` are what loading the player's data gave.
    App(Host& host, const Launch& launch, storage::Entries entries, const storage::SaveReport& report = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// All that one action changes in the store is one transaction.
    void dispatch(const Action& action);

    /// All that has changed since the last call.
    ui::Update take_update();

private:
    template <class Input>
    void handle(const Input& input);
    void handle(const input::Press& press);
    void handle(const input::Back& back);
    void handle(const input::Scroll& scroll);
    void handle(const input::ToggleFullScreen& toggle);
    void handle(const Wake& wake);
    void handle(const JobEvent& event);
    void handle(const FileAnswer& answer);
    void handle(const Saved& report);
    void handle(const Dropped& dropped);
    void handle(const PresenceChanged& change);
    void handle(const Platform& platform);
    void handle(const CloseRequested& request);
    void handle(const Closing& closing);

    void make_games();
    void open_bookmark(std::string_view bookmark);
    storage::MergeSummary import_entries(storage::Entries entries);
    void finish_action();
    void follow_language();
    void render();

    Host& host_;
    Platform platform_;
    storage::Store store_;
    ui::Settings settings_;
    text::Translator text_;
    ui::Timers timers_{host_};
    ui::Jobs jobs_{host_};
    ui::FileRequests file_requests_;
    ui::Saving saving_{host_, store_};
    ui::Effects effects_{timers_};
    Soundtrack soundtrack_{host_, timers_, effects_};
    // The games come before the stack, since their screens refer to them.
    std::vector<std::unique_ptr<ui::GameModule>> games_;
    ui::ScreenStack stack_{text_};
    ui::Context context_{host_, store_,         settings_, text_,    timers_,
                         jobs_, file_requests_, saving_,   effects_, stack_};

    std::uint64_t seed_;
    /// How many streams of `seed_` the games have taken.
    std::uint64_t streams_ = 0;
    /// Whether a request to close waits for the disk.
    bool awaits_last_save_ = false;
    std::optional<std::string> language_choice_;
    Presence presence_ = Presence::Active;
    std::optional<Uptime> wake_time_;
    ui::WindowView window_;
    int announced_page_ = 0;
    ui::Update update_;
};

/// Every job that the screens may start, but those that need an outside program.
JobTable portable_jobs();

}  // namespace parlor
