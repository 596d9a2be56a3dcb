#include "chess/screens/learn/learning.hpp"
#include "chess/screens/learn/openings/repertoire_words.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace learn {
namespace {

/// Adds lines from the analysis board.
class AddLinesDialog : public ui::Screen {
public:
    AddLinesDialog(Learning& learning, study::MoveTree tree, study::NodeId here)
        : Screen(learning.context(), Kind::Dialog),
          learning_(learning),
          tree_(std::move(tree)),
          line_(tree_.game_to(here)),
          side_(line_.moves().empty() ? Color::White : opposite(line_.position().side_to_move())) {}

    ui::AnyView render(ui::Controls& controls) override {
        const auto option = [&](const char* key, std::string label, Color side) {
            return controls.button({.key = key, .label = std::move(label), .chosen = side == side_},
                                   [this, side] { side_ = side; });
        };
        const auto line = line_for(side_, line_);
        return ui::PlainDialog{
            .title = tr("add to repertoire"),
            .message =
                tr("Which side do you play? A line is kept up to move {0}.", longest_repertoire_line / 2),
            .blocks = {ui::ChoiceBlock{{option("white", tr("white"), Color::White),
                                        option("black", tr("black"), Color::Black)}},
                       ui::ButtonsBlock{
                           {controls.button({.key = "thisLine",
                                             .label = tr("up to this move"),
                                             .enabled = line.has_value(),
                                             .primary = true},
                                            [this, line] { add({line.value()}); }),
                            controls.button({.key = "allLines",
                                             .label = tr("every line"),
                                             .enabled = line_for(side_, tree_.game_to(tree_.end_of_line(
                                                                            study::MoveTree::root)))
                                                            .has_value()},
                                            [this] { add(lines_for(side_, tree_)); })}}},
            .buttons = {cancel_button(controls)}};
    }

private:
    void add(std::vector<RepertoireLine> lines) {
        close();
        context().effects.notify(addition_words(
            context().text, learning_.record().add_lines(std::move(lines), context().host.now())));
    }

    Learning& learning_;
    study::MoveTree tree_;
    Game line_;
    Color side_;
};

}  // namespace
}  // namespace learn

void open_line_adding(ChessModule& chess, const study::MoveTree& tree, study::NodeId here) {
    chess.learning().reload();
    chess.context().stack.open<learn::AddLinesDialog>(chess.learning(), tree, here);
}

}  // namespace parlor::chess
