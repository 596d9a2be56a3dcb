#include "chess/screens/learn/exercise_screen.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/sound/cues.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

constexpr int squares_asked = 12;

/// Names squares for the player to find, on a board with no coordinates.
class SquareDrillScreen : public ExerciseScreen {
public:
    using ExerciseScreen::ExerciseScreen;

    std::string title() const override { return tr("squares"); }

    void activated() override { begin(side_); }

    ui::AnyView render(ui::Controls& controls) override {
        const BoardLook look{.flipped = side_ == Color::Black,
                             .coordinates = missed_ || is_over(),
                             .framed = missed_ ? bit(squares_[asked_]) : 0};
        BoardPage view =
            page(controls, look,
                 ui::ProgressBlock{tr("{0} of {1}", std::min(asked_ + 1, squares_asked), squares_asked),
                                   static_cast<double>(asked_) / squares_asked},
                 {controls.button(
                      {.key = "otherSide", .label = side_ == Color::White ? tr("as black") : tr("as white")},
                      [this] { begin(opposite(side_)); }),
                  controls.button({.key = "again", .label = tr("play again"), .primary = is_over()},
                                  [this] { begin(side_); })});
        view.tools.clear();
        view.wants_move = !is_over();
        return view;
    }

private:
    bool is_over() const { return asked_ == squares_asked; }

    void begin(Color side) {
        side_ = side;
        asked_ = 0;
        found_ = 0;
        missed_ = false;
        squares_.clear();
        for (const Square square : SquaresOf(all_squares)) {
            squares_.push_back(square);
        }
        learning().chess().seeds().shuffle(squares_);
        pose(side == Color::White
                 ? tr("The letters run from a on the left to h, and the numbers from 1 on your side to 8.")
                 : tr("From black’s side, the letters run from h on the left to a, and the numbers from 8 to "
                      "1."));
    }

    void pose(std::string words) { tell({tr("find {0}", name(squares_[asked_])), std::move(words)}); }

    void answer(Move /*move*/) override {}

    bool touched(Square square) override {
        if (is_over()) {
            return true;
        }
        if (square != squares_[asked_]) {
            missed_ = true;
            context().effects.play(recipe(Cue::Missed));
            pose(tr("That is {0}. Choose the framed square.", name(square)));
            return true;
        }
        found_ += std::exchange(missed_, false) ? 0 : 1;
        ++asked_;
        if (is_over()) {
            learning().note_feat("squares", found_);
            praise(tr("{0} of {1} at the first try", found_, squares_asked), "");
        } else {
            context().effects.play(recipe(Cue::SelectDestination));
            pose(tr("Yes, that is {0}.", name(square)));
        }
        return true;
    }

    Color side_ = Color::White;
    std::vector<Square> squares_{Square::A1};
    int asked_ = 0;
    int found_ = 0;
    bool missed_ = false;
};

}  // namespace

void open_square_drill(Learning& learning) {
    learning.context().stack.open<SquareDrillScreen>(learning);
}

}  // namespace parlor::chess::learn
