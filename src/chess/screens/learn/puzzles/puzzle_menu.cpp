#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/puzzles/puzzle_session.hpp"
#include "chess/screens/learn/puzzles/puzzle_words.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

class PuzzleMenuScreen : public ui::Screen {
public:
    explicit PuzzleMenuScreen(Learning& learning) : Screen(learning.context()), learning_(learning) {}

    std::string title() const override { return tr("puzzles"); }

    ui::AnyView render(ui::Controls& controls) override {
        using enum PuzzleRun::Mode;
        const auto link = [&](const char* key, PuzzleRun run, std::string detail) {
            return controls.button({.key = key,
                                    .label = run_title(context().text, run),
                                    .detail = std::move(detail),
                                    .focused = run.mode == Rated},
                                   [this, run] { open_puzzles(learning_, run); });
        };
        ThemeGrid themes;
        for (const ThemeCard* theme : learning_.themes()) {
            themes.tiles.push_back(theme_tile(controls, learning_, *theme));
        }
        return ui::PlainPage{
            .blocks = {
                ui::MenuBlock{
                    {link("rated", {Rated}, tr("your rating {0}", std::to_string(learning_.rating()))),
                     link("daily", {Daily},
                          learning_.was_done_today(daily_feat) ? tr("done for today")
                                                               : tr("the same for everyone today")),
                     link("streak", {Streak}, best_or(streak_feat, tr("harder and harder, until you miss"))),
                     link("rush", {Rush}, best_or(rush_feat, tr("as many as you can")))},
                    true},
                ui::HeadingBlock{tr("by theme")}, std::move(themes),
                ui::ButtonsBlock{{controls.button({.key = "importPuzzles", .label = tr("import puzzles")},
                                                  [this] { open_puzzle_import(learning_); })}}}};
    }

private:
    std::string best_or(const char* feat, const std::string& description) const {
        const int best = learning_.record().feat(feat).value_or(Feat{}).best;
        return best > 0 ? tr("your best is {0}", best) : description;
    }

    Learning& learning_;
};

}  // namespace

void open_puzzle_menu(Learning& learning) {
    learning.context().stack.open<PuzzleMenuScreen>(learning);
}

}  // namespace parlor::chess::learn
