#include "support/app_driver.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace parlor::testing {
namespace {

/// Calls `visit` for every value inside the view.
void walk(const json::Json& value, const std::function<void(const json::Json&)>& visit) {
    visit(value);
    if (value.is_structured()) {
        for (const json::Json& part : value) {
            walk(part, visit);
        }
    }
}

json::Json json_of(const ui::AnyView& view) {
    json::Json json;
    view.write(json);
    return json;
}

bool contains(const std::string& text, const std::string& words) {
    return text.find(words) != std::string::npos;
}

}  // namespace

AppDriver::AppDriver(Launch launch, storage::Entries stored) : launch_(std::move(launch)) {
    launch_.seed = launch_.seed.value_or(1);
    host.stored = std::move(stored);
    crash_and_restart();
}

void AppDriver::restart() {
    app_->dispatch(Closing{});
    crash_and_restart();
}

void AppDriver::crash_and_restart() {
    app_.reset();
    host.answers.clear();
    host.jobs.clear();
    host.transactions.clear();
    host.written = 0;
    host.alarm.reset();
    views_.clear();
    app_.emplace(host, launch_, host.stored, storage::SaveReport{.obstacle = host.obstacle});
    settle();
}

void AppDriver::send(const Action& action) {
    host.answers.push_back(action);
    settle();
}

void AppDriver::press(const std::string& key) {
    const auto all = controls();
    const auto found = std::ranges::find(all, key, &ui::Control::key);
    if (found == all.end() ? key != "back" && !has(key) : !found->enabled) {
        throw missing("an enabled control named " + key);
    }
    send(input::Press{key});
}

void AppDriver::type(const std::string& key, const std::string& text) {
    if (!has(key)) {
        throw missing("a field named " + key);
    }
    send(input::Edit{key, text});
}

void AppDriver::drag(const std::string& key, double from_x, double from_y, double to_x, double to_y) {
    constexpr int steps = 6;
    send(input::Pointer{key, input::PointerPhase::Down, 0, from_x, from_y});
    for (int step = 1; step <= steps; ++step) {
        send(input::Pointer{key, input::PointerPhase::Move, 0, from_x + (to_x - from_x) * step / steps,
                            from_y + (to_y - from_y) * step / steps});
    }
    send(input::Pointer{key, input::PointerPhase::Up, 0, to_x, to_y});
}

void AppDriver::lose_focus() {
    send(PresenceChanged{Presence::Inactive});
    send(PresenceChanged{Presence::Active});
}

void AppDriver::pass(std::chrono::milliseconds time) {
    const Uptime end = host.elapsed + time;
    while (host.alarm && *host.alarm <= end) {
        host.elapsed = std::max(host.elapsed, *std::exchange(host.alarm, std::nullopt));
        send(Wake{});
    }
    host.elapsed = end;
}

void AppDriver::finish_jobs() {
    const bool held = std::exchange(hold_jobs, false);
    settle();
    hold_jobs = held;
}

const ui::AnyView& AppDriver::top_view() const {
    return views_.at((window.pages.back().top ? window.pages : window.dialogs).back().key);
}

bool AppDriver::shows(const std::string& words) const {
    bool found = false;
    walk(json_of(top_view()), [&](const json::Json& value) {
        if (value.is_array()) {
            found = found || std::ranges::any_of(value, [&](const json::Json& item) {
                        return item.is_string() && contains(item, words);
                    });
        } else if (value.is_object()) {
            for (const auto& [name, field] : value.items()) {
                found = found || (name != json::type_member && name != "key" && field.is_string() &&
                                  contains(field, words));
            }
        }
    });
    return found;
}

bool AppDriver::has(const std::string& key) const {
    bool found = false;
    walk(json_of(top_view()),
         [&](const json::Json& value) { found = found || (value.contains("key") && value["key"] == key); });
    return found;
}

ui::Control AppDriver::control(const std::string& key) const {
    const auto all = controls();
    const auto found = std::ranges::find(all, key, &ui::Control::key);
    if (found == all.end()) {
        throw missing("a control named " + key);
    }
    return *found;
}

std::vector<ui::Control> AppDriver::controls() const {
    std::vector<ui::Control> found;
    walk(json_of(top_view()), [&](const json::Json& value) {
        if (value.is_object() && value.at(json::type_member) == ui::Control::type_name) {
            found.push_back(json::read_value<ui::Control>(value));
        }
    });
    return found;
}

bool AppDriver::heard(const std::string& cue) const {
    return std::ranges::any_of(played<ui::Cue>(), [&](const ui::Cue& each) { return each.name == cue; });
}

bool AppDriver::said(const std::string& words) const {
    return std::ranges::any_of(played<ui::Speech>(),
                               [&](const auto& each) { return contains(each.text, words); });
}

bool AppDriver::notified(const std::string& words) const {
    return std::ranges::any_of(played<ui::Notice>(),
                               [&](const auto& each) { return contains(each.text, words); });
}

std::runtime_error AppDriver::missing(const std::string& what) const {
    return std::runtime_error("expected " + what + " on " + json::encode(top_view()).substr(0, 1500));
}

void AppDriver::take_update() {
    ui::Update update = app_->take_update();
    for (ui::ScreenView& screen : update.screens) {
        views_[screen.key] = std::move(screen.content);
    }
    if (update.window) {
        window = std::move(*update.window);
    }
    for (const ui::AnyView& effect : update.effects) {
        const auto* animation = effect.as<ui::Animation>();
        effects.push_back(animation != nullptr ? animation->effect : effect);
    }
}

void AppDriver::settle() {
    for (take_update(); !host.answers.empty() || (!hold_jobs && !host.jobs.empty()); take_update()) {
        if (host.answers.empty()) {
            host.run_job();
        }
        const Action action = std::move(host.answers.front());
        host.answers.pop_front();
        app_->dispatch(action);
    }
}

}  // namespace parlor::testing
