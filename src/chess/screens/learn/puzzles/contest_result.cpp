#include "chess/screens/learn/puzzles/contest_result.hpp"

#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/puzzles/puzzle_words.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"
#include "screens/timer.hpp"

namespace parlor::chess::learn {
namespace {

class ContestResultScreen : public ui::Screen {
public:
    ContestResultScreen(Learning& learning, PuzzleSession session)
        : Screen(learning.context()), learning_(learning), session_(std::move(session)) {
        // A tap that was meant for the last puzzle must not close the result.
        settling_.start(std::chrono::seconds(1));
    }

    std::string title() const override { return run_title(context().text, session_.run()); }

    ui::AnyView render(ui::Controls& controls) override {
        const text::Translator& text = context().text;
        const int score = session_.solved();
        const bool is_best = score > session_.best_before();
        ui::PlainPage page{
            .blocks = {ui::FiguresBlock{{{tr("solved"), text.number(score), ui::Tone::Accent},
                                         {is_best ? tr("your best until now") : tr("your best"),
                                          text.number(session_.best_before())}},
                                        0,
                                        true}},
            .footer = {controls.button({.key = "done", .label = tr("done"), .enabled = !settling_.running()},
                                       [this] { close(); }),
                       controls.button({.key = "again",
                                        .label = tr("play again"),
                                        .enabled = !settling_.running(),
                                        .primary = true,
                                        .focused = !settling_.running()},
                                       [this] {
                                           close();
                                           open_puzzles(learning_, session_.run());
                                       })},
            .read_out = true};
        if (!session_.outcomes().empty()) {
            page.blocks.emplace_back(ui::TextBlock{
                .text = tr("Choose a puzzle to analyse it. Those that you missed come back in practice."),
                .small = true});
        }
        int number = 0;
        for (const auto& [puzzle, solved, theme] : session_.outcomes()) {
            page.blocks.emplace_back(
                task_row(controls, text,
                         {.key = "puzzle" + std::to_string(++number), .label = puzzle_caption(text, puzzle)},
                         solved ? TaskState::Done : TaskState::Next,
                         [this, each = puzzle] { analyse_puzzle(learning_, line_of(each).value()); }));
        }
        return page;
    }

private:
    Learning& learning_;
    PuzzleSession session_;
    ui::Timer settling_{context().timers};
};

}  // namespace

void open_contest_result(Learning& learning, const PuzzleSession& session) {
    learning.context().stack.open<ContestResultScreen>(learning, session);
}

void analyse_puzzle(Learning& learning, const Game& line) {
    open_analysis(learning.chess(), {{.game = line}}, line.positions()[1]);
}

}  // namespace parlor::chess::learn
