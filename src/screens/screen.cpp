#include "screens/screen.hpp"

#include "screens/screen_stack.hpp"

namespace parlor::ui {
namespace {

class SimpleDialog : public Screen {
public:
    SimpleDialog(Context& context, std::function<AnyView(Controls&)> render, Handler on_cancel)
        : Screen(context, Kind::Dialog), render_(std::move(render)), on_cancel_(std::move(on_cancel)) {}

    AnyView render(Controls& controls) override { return render_(controls); }

    void back() override {
        close();
        if (on_cancel_) {
            on_cancel_();
        }
    }

private:
    std::function<AnyView(Controls&)> render_;
    Handler on_cancel_;
};

}  // namespace

Screen::~Screen() {
    context_.file_requests.remove(file_request_);
}

bool Screen::is_top() const {
    return context_.stack.top() == this;
}

void Screen::push(std::unique_ptr<Screen> next) {
    context_.stack.push(std::move(next));
}

void Screen::close() {
    context_.stack.close(*this);
}

void Screen::open_dialog(std::function<AnyView(Controls&)> render, Handler on_cancel) {
    open<SimpleDialog>(context_, std::move(render), std::move(on_cancel));
}

void Screen::close_dialogs() {
    context_.stack.close_above(*this);
}

Handler Screen::closing_dialog(Handler next) {
    return [this, then = std::move(next)] {
        if (Screen* top = context_.stack.top(); top->kind() == Kind::Dialog) {
            top->close();
        }
        if (then) {
            then();
        }
    };
}

Control Screen::cancel_button(Controls& controls) {
    return controls.button({.key = "cancel", .label = tr("cancel")},
                           [this] { context_.stack.top()->back(); });
}

Control Screen::done_button(Controls& controls) {
    return controls.button({.key = "done", .label = tr("done"), .primary = true, .focused = true},
                           closing_dialog());
}

void Screen::confirm(std::string title, std::string message, std::string action, Handler on_confirm) {
    open_dialog([this, dialog = PlainDialog{std::move(title), std::move(message)}, label = std::move(action),
                 go_ahead = closing_dialog(std::move(on_confirm))](Controls& controls) {
        PlainDialog view = dialog;
        view.buttons = {
            controls.button({.key = "confirm", .label = label, .primary = true, .focused = true}, go_ahead),
            cancel_button(controls)};
        return view;
    });
}

void Screen::animate(AnyView effect) {
    context_.effects.add(Animation{context_.stack.key_of(*this), std::move(effect)});
}

void Screen::pick_file(const FileKind& kind, std::function<void(const File&)> on_picked) {
    context_.host.pick_file(
        await_file([picked = std::move(on_picked)](const FileAnswer& answer) { picked(*answer.file); }),
        kind);
}

void Screen::export_file(const FileKind& kind, const std::string& name, std::string contents,
                         Handler on_saved) {
    context_.host.export_file(await_export(std::move(on_saved)), kind, name, std::move(contents));
}

int Screen::await_export(Handler on_saved) {
    return await_file([this, saved = std::move(on_saved)](const FileAnswer& answer) {
        if (answer.exists) {
            confirm(tr("replace the file?"), tr("There is already a file named “{0}”.", answer.file->name),
                    tr("replace"), [this, saved] { context_.host.replace_file(await_export(saved)); });
            return;
        }
        if (!answer.error.empty()) {
            context_.effects.notify(tr("“{0}” could not be saved: {1}", answer.file->name, answer.error));
            return;
        }
        context_.effects.notify(trc("a file", "Saved as “{0}”.", answer.file->name));
        if (saved) {
            saved();
        }
    });
}

void Screen::paste(std::function<void(const File&)> on_pasted) {
    context_.host.paste(
        await_file([pasted = std::move(on_pasted)](const FileAnswer& answer) { pasted(*answer.file); }));
}

int Screen::await_file(std::function<void(const FileAnswer&)> handler) {
    context_.file_requests.remove(file_request_);
    file_request_ = context_.file_requests.add(std::move(handler));
    return file_request_;
}

}  // namespace parlor::ui
