#include "screens/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace parlor::ui {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    entries_.push_back(std::make_unique<Entry>(Entry{++latest_key_, std::move(screen), Controls(text_)}));
}

void ScreenStack::close(const Screen& screen) {
    close_from(place_of(screen));
}

void ScreenStack::close_above(const Screen& screen) {
    close_from(place_of(screen) + 1);
}

const Screen& ScreenStack::top_page() const {
    const auto page = std::find_if(entries_.rbegin(), entries_.rend(), [](const auto& entry) {
        return entry->screen->kind() == Screen::Kind::Page;
    });
    return *(*page)->screen;
}

int ScreenStack::key_of(const Screen& screen) const {
    const std::size_t place = place_of(screen);
    return place < entries_.size() ? entries_[place]->key : 0;
}

void ScreenStack::tell_all(void (Screen::*news)()) {
    // By index, since a screen may open a dialog.
    for (std::size_t place = 0, count = entries_.size(); place < std::min(count, entries_.size()); ++place) {
        (*entries_[place]->screen.*news)();
    }
}

void ScreenStack::settle() {
    // Either call may open or close a screen.
    while (active_ != top() || !closed_.empty()) {
        if (active_ != nullptr && active_ != top()) {
            std::exchange(active_, nullptr)->deactivated();
        } else if (!closed_.empty()) {
            // Topmost first, since a dialog may refer to the screen that opened it.
            for (auto& entry : std::exchange(closed_, {})) {
                entry.reset();
            }
        } else {
            active_ = top();
            active_->activated();
        }
    }
}

std::vector<ScreenView> ScreenStack::render() {
    std::vector<ScreenView> changed;
    for (const auto& entry : entries_) {
        if (is_shown(*entry)) {
            entry->controls.clear();
            entry->controls.on_press("back", [screen = entry->screen.get()] { screen->back(); });
            if (AnyView view = entry->screen->render(entry->controls); view != entry->view) {
                entry->view = view;
                changed.push_back({entry->key, std::move(view)});
            }
        }
    }
    return changed;
}

void ScreenStack::describe(WindowView& window) const {
    for (const auto& entry : entries_) {
        const Screen& screen = *entry->screen;
        auto& layers = screen.kind() == Screen::Kind::Page ? window.pages : window.dialogs;
        layers.push_back({entry->key, screen.title(), is_shown(*entry), &screen == top()});
        window.scheme = screen.scheme().value_or(window.scheme);
        if (std::string bookmark = screen.bookmark(); !bookmark.empty()) {
            window.bookmark = std::move(bookmark);
        }
    }
}

std::size_t ScreenStack::place_of(const Screen& screen) const {
    return std::ranges::find(entries_, &screen, [](const auto& entry) { return entry->screen.get(); }) -
           entries_.begin();
}

bool ScreenStack::is_shown(const Entry& entry) const {
    return entry.screen.get() == top() || entry.screen.get() == &top_page();
}

void ScreenStack::close_from(std::size_t place) {
    while (entries_.size() > place) {
        closed_.push_back(std::move(entries_.back()));
        entries_.pop_back();
    }
}

}  // namespace parlor::ui
