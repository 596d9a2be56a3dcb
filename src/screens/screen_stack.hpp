#pragma once

#include <memory>
#include <vector>

#include "screens/screen.hpp"
#include "screens/window_views.hpp"

namespace parlor::ui {

/// The pages and dialogs that are open, from the launcher up. Only the topmost takes input.
class ScreenStack {
public:
    explicit ScreenStack(const text::Translator& text) : text_(text) {}

    void push(std::unique_ptr<Screen> screen);

    template <class Next, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Next>(std::forward<Arguments>(arguments)...));
    }

    /// Closes `screen` and all above it. Does nothing if it is closed already.
    void close(const Screen& screen);
    void close_above(const Screen& screen);

    /// Null if the stack is empty.
    Screen* top() const { return entries_.empty() ? nullptr : entries_.back()->screen.get(); }
    Screen& bottom() const { return *entries_.front()->screen; }
    const Screen& top_page() const;
    /// Tells screens apart for the front end. 0 if `screen` is not on the stack.
    int key_of(const Screen& screen) const;
    /// What the topmost screen's controls did when it was last rendered.
    const Controls& controls() const { return entries_.back()->controls; }

    void interrupt() { tell_all(&Screen::interrupted); }
    void refocus() { tell_all(&Screen::refocused); }

    /// Tells the screens which of them is topmost, and destroys those that have closed.
    void settle();

    /// Renders the screens in sight, and returns the views that have changed.
    std::vector<ScreenView> render();
    /// Fills in the window's pages, dialogs and accent.
    void describe(WindowView& window) const;

private:
    struct Entry {
        int key;
        std::unique_ptr<Screen> screen;
        Controls controls;
        AnyView view;
    };

    std::size_t place_of(const Screen& screen) const;
    bool is_shown(const Entry& entry) const;
    void tell_all(void (Screen::*news)());
    void close_from(std::size_t place);

    const text::Translator& text_;
    std::vector<std::unique_ptr<Entry>> entries_;
    std::vector<std::unique_ptr<Entry>> closed_;
    Screen* active_ = nullptr;
    int latest_key_ = 0;
};

}  // namespace parlor::ui
