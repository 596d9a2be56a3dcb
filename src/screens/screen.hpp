#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "screens/context.hpp"
#include "screens/controls.hpp"
#include "synth/music.hpp"

namespace parlor::ui {

/// A page or a dialog. It keeps its own state, and after each action turns that into a view.
class Screen {
public:
    enum class Kind { Page, Dialog };

    explicit Screen(Context& context, Kind kind = Kind::Page) : context_(context), kind_(kind) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen();

    Kind kind() const { return kind_; }

    /// A page's heading, which is also announced on arrival.
    virtual std::string title() const { return {}; }
    /// Called after every action while the screen is in sight, so it must be quick. It opens and closes
    /// nothing.
    virtual AnyView render(Controls& controls) = 0;
    /// A page that names neither has the menu's music, and the accent of the page under it.
    virtual synth::Piece music() const { return synth::Piece::Menu; }
    virtual std::optional<Scheme> scheme() const { return std::nullopt; }
    /// What to open again after a browser's reload: a game's name, and perhaps "/" and what its
    /// `GameModule::resume` takes. A screen that names none has that of the one under it.
    virtual std::string bookmark() const { return {}; }

    /// It has become the topmost screen: it was opened, or all that covered it has closed.
    virtual void activated() {}
    /// It is topmost no longer: a page or a dialog covers it, or it is closing.
    virtual void deactivated() {}
    /// The window lost the focus, or the program is ending. Every screen on the stack hears it: pause and
    /// save.
    virtual void interrupted() {}
    /// The window has the focus again. Every screen on the stack hears it.
    virtual void refocused() {}
    /// Escape, or Back, while it is topmost.
    virtual void back() { close(); }

    // The rest is for the screen itself, and for the parts that it is made of.

    Context& context() const { return context_; }
    bool is_top() const;

    template <class Next, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Next>(std::forward<Arguments>(arguments)...));
    }
    /// Closes this screen and all above it. They are destroyed once the action has been handled.
    void close();

    /// Opens a dialog that needs no class of its own. Back closes it and then calls `on_cancel`.
    void open_dialog(std::function<AnyView(Controls&)> render, Handler on_cancel = {});
    /// Closes all that is above this screen.
    void close_dialogs();
    /// A handler that closes the topmost dialog, and then calls `next`.
    Handler closing_dialog(Handler next = {});
    Control cancel_button(Controls& controls);
    /// The only button of a dialog that asks nothing.
    Control done_button(Controls& controls);
    /// Asks before something that cannot be taken back. `action` is the label of the button that goes ahead.
    void confirm(std::string title, std::string message, std::string action, Handler on_confirm);

    /// Has this screen's drawing play `effect`.
    void animate(AnyView effect);

    /// The handlers of these three are not called if the player cancels, or the screen has closed.
    void pick_file(const FileKind& kind, std::function<void(const File&)> on_picked);
    /// Asks before replacing a file, and tells the player how it went. `name` is the one to offer.
    void export_file(const FileKind& kind, const std::string& name, std::string contents,
                     Handler on_saved = {});
    void paste(std::function<void(const File&)> on_pasted);

    template <class... Values>
    std::string tr(std::string_view message, const Values&... values) const {
        return context_.text.tr(message, values...);
    }
    template <class... Values>
    std::string trc(std::string_view usage, std::string_view message, const Values&... values) const {
        return context_.text.trc(usage, message, values...);
    }
    template <class... Values>
    std::string trn(std::string_view one, std::string_view many, const Values&... values) const {
        return context_.text.trn(one, many, values...);
    }

private:
    void push(std::unique_ptr<Screen> next);
    int await_export(Handler on_saved);
    int await_file(std::function<void(const FileAnswer&)> handler);

    Context& context_;
    Kind kind_;
    int file_request_ = 0;
};

}  // namespace parlor::ui
