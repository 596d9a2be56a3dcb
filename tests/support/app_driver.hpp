#pragma once

#include <chrono>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/fake_host.hpp"

namespace parlor::testing {

/// Plays the application on a `FakeHost`, with no window. It knows only what a front end is told.
/// Using a control that is not on the topmost screen throws, which fails the test.
class AppDriver {
public:
    /// Starts with seed 1 unless `launch` says otherwise, and with `stored` already saved.
    explicit AppDriver(Launch launch = {}, storage::Entries stored = {});

    /// Closes the application and opens it again on the same data.
    void restart();
    /// The same after a power cut.
    void crash_and_restart();

    /// Dispatches an action, and then the host's answers. Jobs run at once unless they are held.
    void send(const Action& action);
    void press(const std::string& key);
    void choose(const std::string& key, int value) { send(input::Choose{key, value}); }
    void type(const std::string& key, const std::string& text);
    void back() { send(input::Back{}); }
    /// In cells.
    void drag(const std::string& key, double from_x, double from_y, double to_x, double to_y);
    void lose_focus();
    /// Wakes the application whenever it asks.
    void pass(std::chrono::milliseconds time);
    /// Lets the held jobs run, and those that they lead to.
    void finish_jobs();

    /// The topmost screen's view, which must be a `View`.
    template <class View>
    View view() const {
        return as<View>(top_view());
    }
    /// The topmost page's, whatever dialog covers it.
    template <class View>
    View page() const {
        return as<View>(views_.at(window.pages.back().key));
    }
    const ui::AnyView& top_view() const;
    std::string title() const { return window.pages.back().title; }
    bool has_dialog() const { return !window.dialogs.empty(); }

    /// Whether any text in the topmost view contains `words`.
    bool shows(const std::string& words) const;
    /// Whether the topmost view has a control, field or list with this key.
    bool has(const std::string& key) const;
    ui::Control control(const std::string& key) const;
    /// Every control in the topmost view.
    std::vector<ui::Control> controls() const;

    /// The effects and animations of one type since `effects` was last cleared.
    template <class Effect>
    std::vector<Effect> played() const {
        std::vector<Effect> found;
        for (const ui::AnyView& effect : effects) {
            if (const Effect* one = effect.as<Effect>()) {
                found.push_back(*one);
            }
        }
        return found;
    }
    bool heard(const std::string& cue) const;
    bool said(const std::string& words) const;
    bool notified(const std::string& words) const;

    FakeHost host;
    /// While this is set, jobs wait in `host.jobs`.
    bool hold_jobs = false;
    ui::WindowView window;
    std::vector<ui::AnyView> effects;

private:
    template <class View>
    View as(const ui::AnyView& any) const {
        if (any.as<View>() == nullptr) {
            throw missing("a " + std::string(View::type_name));
        }
        return *any.as<View>();
    }
    std::runtime_error missing(const std::string& what) const;
    void take_update();
    void settle();

    Launch launch_;
    std::optional<App> app_;
    std::map<int, ui::AnyView> views_;
};

}  // namespace parlor::testing
