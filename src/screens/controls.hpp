#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "host/input_views.hpp"
#include "screens/block_views.hpp"
#include "screens/callbacks.hpp"
#include "text/names.hpp"
#include "text/translator.hpp"

namespace parlor::ui {

/// Makes a screen's controls as it is rendered, and remembers what each does until the next time. So only
/// what is on screen and enabled can be used.
class Controls {
public:
    using NumberHandler = std::function<void(int)>;
    using EditHandler = std::function<void(const std::string&)>;

    explicit Controls(const text::Translator& text) : text_(text) {}

    Control button(Control control, Handler on_press);
    /// `control.chosen` is whether it is on.
    ToggleBlock toggle(Control control, std::function<void(bool)> on_change);
    SliderBlock percentage(std::string key, std::string label, int value, const NumberHandler& on_change);
    /// Moves `value` along the rising `steps`. Its buttons' keys are `key` with "Less" and "More".
    StepperBlock stepper(const std::string& key, const std::string& label, std::string shown, int value,
                         const std::vector<int>& steps, const NumberHandler& on_change);
    FieldBlock field(FieldBlock field, EditHandler on_edit, Handler on_accept = {});
    /// A field that keeps `name` to what a name may hold, and says so when it reaches the limit.
    FieldBlock name_field(FieldBlock field, text::TypedName& name, const text::Formats& formats,
                          const Handler& on_edit, Handler on_accept);
    /// Turns `page`, which must outlive the screen's view. Going on from the last page calls `on_done`.
    PageTurner page_turner(int& page, int count, const Handler& on_done);
    /// Calls `row` only for the rows near those in sight.
    LongList list(std::string key, std::string label, int count, const std::function<AnyView(int)>& row);

    /// For boards and other views of their own. `on_choose` takes only numbers from 0 to `count` - 1.
    void on_press(const std::string& key, Handler handler) { presses_[key] = std::move(handler); }
    void on_choose(const std::string& key, int count, NumberHandler handler);
    void on_edit(const std::string& key, EditHandler handler) { edits_[key] = std::move(handler); }
    void on_pointer(const std::string& key, std::function<void(const input::Pointer&)> handler) {
        pointers_[key] = std::move(handler);
    }
    void on_key(const std::string& key, std::function<void(const input::KeyPress&)> handler) {
        keys_[key] = std::move(handler);
    }

    /// Forgets the handlers, before the screen is rendered again.
    void clear();

    bool takes(const input::Press& press) const { return presses_.contains(press.key); }
    void handle(const input::Press& press) const { call(presses_, press.key); }
    void handle(const input::Choose& choice) const { call(choices_, choice.key, choice.value); }
    void handle(const input::Edit& edit) const { call(edits_, edit.key, edit.text); }
    void handle(const input::Pointer& pointer) const { call(pointers_, pointer.key, pointer); }
    void handle(const input::KeyPress& press) const { call(keys_, press.key, press); }

private:
    template <class Handlers, class... Values>
    static void call(const Handlers& handlers, const std::string& key, const Values&... values) {
        if (const auto found = handlers.find(key); found != handlers.end() && found->second) {
            found->second(values...);
        }
    }

    const text::Translator& text_;
    std::map<std::string, Handler> presses_;
    std::map<std::string, NumberHandler> choices_;
    std::map<std::string, EditHandler> edits_;
    std::map<std::string, std::function<void(const input::Pointer&)>> pointers_;
    std::map<std::string, std::function<void(const input::KeyPress&)>> keys_;
    /// For each long list, the row that last came into sight.
    std::map<std::string, int> rows_in_sight_;
};

}  // namespace parlor::ui
