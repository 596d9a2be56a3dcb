#include <algorithm>

#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/learn/openings/repertoire_words.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

/// The courses for one side, and which of them are in the repertoire.
class RepertoireScreen : public ui::Screen {
public:
    explicit RepertoireScreen(Learning& learning) : Screen(learning.context()), learning_(learning) {}

    std::string title() const override { return tr("openings"); }

    ui::AnyView render(ui::Controls& controls) override {
        const text::Translator& text = context().text;
        const auto option = [&](const char* key, std::string label, Color side) {
            return controls.button({.key = key, .label = std::move(label), .chosen = side == side_},
                                   [this, side] { side_ = side; });
        };
        ui::PlainPage page{.blocks = {ui::ChoiceBlock{{option("white", tr("with white"), Color::White),
                                                       option("black", tr("with black"), Color::Black)}}}};
        if (lines().empty()) {
            page.blocks.emplace_back(ui::TextBlock{
                tr("Choose a course. Its lines become your repertoire, and come back until you know them.")});
        }
        for (const Course& course : built_in_courses()) {
            if (course.side == side_) {
                const Count count = count_of(course.id);
                page.blocks.emplace_back(
                    task_row(controls, text,
                             {.key = course.id,
                              .label = course.title.in(text),
                              .detail = count.lines > 0 ? count_words(count) : course.about.in(text)},
                             state_of(count), [this, &course] { offer(course); }));
            }
        }
        const Count own = count_of("");
        page.blocks.emplace_back(
            task_row(controls, text,
                     {.key = "ownLines",
                      .label = tr("your own lines"),
                      .detail = own.lines > 0 ? count_words(own) : tr("from analysis, or from a PGN")},
                     state_of(own), [this] { open_own_lines(learning_, side_); }));
        const auto due =
            std::ranges::count_if(lines(), [this](const RepertoireLine& line) { return is_due(line); });
        page.footer = {controls.button(
            {.key = "train",
             .label = due > 0 ? trn("train · {0} line due", "train · {0} lines due", due) : tr("train"),
             .enabled = !lines().empty(),
             .primary = !lines().empty()},
            [this] { open_trainer(learning_, side_); })};
        return page;
    }

private:
    struct Count {
        int lines = 0;
        int known = 0;
    };

    const std::vector<RepertoireLine>& lines() const { return learning_.record().lines(side_); }
    bool is_due(const RepertoireLine& line) const { return line.schedule.is_due(context().host.now()); }

    Count count_of(std::string_view course) const {
        Count count;
        for (const RepertoireLine& line : lines()) {
            count.lines += line.course == course ? 1 : 0;
            count.known += line.course == course && line.schedule.streak > 0 ? 1 : 0;
        }
        return count;
    }

    static TaskState state_of(Count count) {
        if (count.lines == 0) {
            return TaskState::Open;
        }
        return count.known == count.lines ? TaskState::Done : TaskState::Next;
    }

    std::string count_words(Count count) const {
        return tr("in your repertoire · lines known: {0} of {1}", count.known, count.lines);
    }

    void offer(const Course& course) {
        constexpr std::size_t telling_plies = 6;
        const Game& first = course.lines.front();
        const ChessBoard board = draw_thumbnail(
            context(), TrackedPosition::at(first, std::min(first.moves().size(), telling_plies)),
            course.side);
        open_dialog([this, &course, board](ui::Controls& controls) {
            const bool has_it = count_of(course.id).lines > 0;
            ui::PlainDialog dialog{
                .title = course.title.in(context().text),
                .message = course.about.in(context().text),
                .blocks = {board},
                .buttons = {controls.button({.key = "learnCourse",
                                             .label = has_it ? tr("train") : tr("learn it"),
                                             .primary = true,
                                             .focused = true},
                                            closing_dialog([this, &course] { learn(course); }))}};
            if (has_it) {
                dialog.buttons.push_back(
                    controls.button({.key = "remove", .label = tr("remove")}, closing_dialog([this, &course] {
                                        learning_.record().remove_lines([&](const RepertoireLine& line) {
                                            return line.course == course.id;
                                        });
                                    })));
            }
            dialog.buttons.push_back(cancel_button(controls));
            return dialog;
        });
    }

    void learn(const Course& course) {
        std::vector<RepertoireLine> fresh;
        fresh.reserve(course.lines.size());
        for (const Game& game : course.lines) {
            fresh.push_back({course.side, game, course.id});
        }
        if (const auto addition = learning_.record().add_lines(std::move(fresh), context().host.now());
            addition.refused > 0) {
            context().effects.notify(addition_words(context().text, addition));
        } else {
            open_trainer(learning_, course.side, &course);
        }
    }

    Learning& learning_;
    Color side_ = Color::White;
};

}  // namespace

void open_repertoire(Learning& learning) {
    learning.context().stack.open<RepertoireScreen>(learning);
}

}  // namespace parlor::chess::learn
