#include "screens/controls.hpp"

#include <algorithm>

namespace parlor::ui {
namespace {

constexpr int percentage_step = 5;
/// How many rows of a long list are given on each side of the one in sight. No window shows as many.
constexpr int list_reach = 40;

}  // namespace

Control Controls::button(Control control, Handler on_press) {
    if (control.enabled) {
        presses_[control.key] = std::move(on_press);
    }
    return control;
}

ToggleBlock Controls::toggle(Control control, std::function<void(bool)> on_change) {
    const bool on = control.chosen;
    return {button(std::move(control), [on, change = std::move(on_change)] { change(!on); }),
            on ? text_.tr("on") : text_.tr("off")};
}

SliderBlock Controls::percentage(std::string key, std::string label, int value,
                                 const NumberHandler& on_change) {
    on_choose(key, 101, on_change);
    return {std::move(key), std::move(label), text_.tr("{0}%", value), 100, percentage_step, value};
}

StepperBlock Controls::stepper(const std::string& key, const std::string& label, std::string shown, int value,
                               const std::vector<int>& steps, const NumberHandler& on_change) {
    const auto here = std::ranges::lower_bound(steps, value);
    const auto above = std::ranges::upper_bound(steps, value);
    const int less = here == steps.begin() ? value : *(here - 1);
    const int more = above == steps.end() ? value : *above;
    return {key, label, std::move(shown),
            button({.key = key + "Less", .label = text_.tr("less: {0}", label), .icon = "icons/minus"},
                   [=] { on_change(less); }),
            button({.key = key + "More", .label = text_.tr("more: {0}", label), .icon = "icons/plus"},
                   [=] { on_change(more); })};
}

FieldBlock Controls::field(FieldBlock field, EditHandler on_edit, Handler on_accept) {
    edits_[field.key] = std::move(on_edit);
    if (on_accept) {
        presses_[field.key] = std::move(on_accept);
    }
    return field;
}

FieldBlock Controls::name_field(FieldBlock field, text::TypedName& name, const text::Formats& formats,
                                const Handler& on_edit, Handler on_accept) {
    field.text = name.text;
    if (name.cut) {
        field.warning = text_.tr("The limit is {0} characters.", text::longest_name);
    }
    const auto edit = [&name, &formats, on_edit](const std::string& typed) {
        name = text::fit_name(typed, formats);
        if (on_edit) {
            on_edit();
        }
    };
    return this->field(std::move(field), edit, std::move(on_accept));
}

PageTurner Controls::page_turner(int& page, int count, const Handler& on_done) {
    const bool last = page == count - 1;
    on_choose("pages", count, [&page](int chosen) { page = chosen; });
    const Control previous{
        .key = "previousPage", .label = text_.tr("previous page"), .icon = "icons/back", .enabled = page > 0};
    const Control next{.key = "nextPage",
                       .label = last ? text_.tr("done") : text_.tr("next page"),
                       .icon = last ? "icons/check" : "icons/forward",
                       .focused = true};
    return {"pages",
            page,
            count,
            text_.tr("page {0} of {1}", page + 1, count),
            button(previous, [&page] { --page; }),
            button(next, last ? on_done : [&page] { ++page; })};
}

LongList Controls::list(std::string key, std::string label, int count,
                        const std::function<AnyView(int)>& row) {
    int& in_sight = rows_in_sight_[key];
    in_sight = std::min(in_sight, count);
    on_choose(key, count, [&in_sight](int index) { in_sight = index; });
    LongList list{std::move(key), std::move(label), count};
    for (int index = std::max(0, in_sight - list_reach); index < std::min(count, in_sight + list_reach);
         ++index) {
        list.rows.push_back({index, row(index)});
    }
    return list;
}

void Controls::on_choose(const std::string& key, int count, NumberHandler handler) {
    choices_[key] = [count, choose = std::move(handler)](int value) {
        if (value >= 0 && value < count) {
            choose(value);
        }
    };
}

void Controls::clear() {
    presses_.clear();
    choices_.clear();
    edits_.clear();
    pointers_.clear();
    keys_.clear();
}

}  // namespace parlor::ui
