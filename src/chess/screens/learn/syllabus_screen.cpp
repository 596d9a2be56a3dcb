#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

std::string detail_of(const text::Translator& /*text*/, const Lesson& /*lesson*/) {
    return {};
}

std::string detail_of(const text::Translator& text, const Drill& drill) {
    return drill.aim == Aim::Hold ? text.trc("an aim", "draw") : text.trc("an aim", "win");
}

/// Every lesson or every drill, under its chapter.
template <class Item>
class SyllabusScreen : public ui::Screen {
public:
    using Opener = void (*)(Learning&, const Item&, Ending);
    using Next = const Item* (Learning::*)() const;

    SyllabusScreen(Learning& learning, std::string title, const std::vector<Item>& items, Next next,
                   Opener opener)
        : Screen(learning.context()),
          learning_(learning),
          title_(std::move(title)),
          items_(items),
          next_(next),
          opener_(opener) {}

    std::string title() const override { return title_; }

    ui::AnyView render(ui::Controls& controls) override {
        const text::Translator& text = context().text;
        const Item* const next = (learning_.*next_)();
        ui::PlainPage page;
        std::string chapter;
        for (const Item& item : items_) {
            if (std::exchange(chapter, item.chapter.en) != item.chapter.en) {
                page.blocks.emplace_back(ui::HeadingBlock{item.chapter.in(text)});
            }
            const TaskState open = &item == next ? TaskState::Next : TaskState::Open;
            page.blocks.emplace_back(
                task_row(controls, text,
                         {.key = item.id, .label = item.title.in(text), .detail = detail_of(text, item)},
                         learning_.is_done(item) ? TaskState::Done : open, opening(item)));
        }
        if (next != nullptr) {
            page.footer = {controls.button({.key = "next",
                                            .label = tr("next: {0}", next->title.in(text)),
                                            .primary = true,
                                            .focused = true},
                                           opening(*next))};
        }
        return page;
    }

private:
    ui::Handler opening(const Item& item) {
        return [this, &item] { opener_(learning_, item, Ending::GoOn); };
    }

    Learning& learning_;
    std::string title_;
    const std::vector<Item>& items_;
    Next next_;
    Opener opener_;
};

}  // namespace

void open_lesson_list(Learning& learning) {
    ui::Context& context = learning.context();
    context.stack.open<SyllabusScreen<Lesson>>(learning, context.text.tr("lessons"), built_in_lessons(),
                                               &Learning::next_lesson, open_lesson);
}

void open_drill_list(Learning& learning) {
    ui::Context& context = learning.context();
    context.stack.open<SyllabusScreen<Drill>>(learning, context.text.tr("endgames"), built_in_drills(),
                                              &Learning::next_drill, open_drill);
}

}  // namespace parlor::chess::learn
