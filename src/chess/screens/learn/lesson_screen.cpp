#include "chess/learn/lessons/step_rules.hpp"
#include "chess/learn/puzzles/themes.hpp"
#include "chess/screens/learn/exercise_screen.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

std::string how_it_moves(const text::Translator& text, PieceType type) {
    using text::mark;
    constexpr std::array rules{
        mark("A pawn goes straight ahead to an empty square, and captures one square diagonally forward."),
        mark("A knight goes two squares in a straight line, and then one to the side."),
        mark("A bishop goes along diagonals only, and cannot jump over a piece."),
        mark("A rook goes up, down or sideways only, and cannot jump over a piece."),
        mark("A queen goes along straight lines and diagonals, and cannot jump over a piece."),
        mark("A king goes one square at a time.")};
    return text.tr(rules.at(index(type)));
}

std::string refusal_words(const text::Translator& text, const Position& position, MoveRefusal refusal,
                          Square from) {
    const PieceType type = position.board().type_at(from);
    const bool may_castle =
        type == PieceType::King &&
        (position.castling_rooks() & position.board().pieces(position.side_to_move())) != 0;
    const std::string castling = may_castle ? " " + text.tr(
                                                        "Castling needs a clear path and an unmoved rook, "
                                                        "and no attack on the king or on its path.")
                                            : "";
    if (refusal != MoveRefusal::KingInCheck) {
        return how_it_moves(text, type) + castling;
    }
    if (position.in_check()) {
        return text.tr("Your king is attacked, and that move does not save it.") + castling;
    }
    return type == PieceType::King ? text.tr("The king may not step where it could be taken.") + castling
                                   : text.tr("That move would leave your king open to capture.");
}

class LessonScreen : public ExerciseScreen {
public:
    LessonScreen(Learning& learning, const Lesson& lesson, Ending ending)
        : ExerciseScreen(learning), lesson_(lesson), ending_(ending) {}

    std::string title() const override { return lesson_.title.in(context().text); }

    void activated() override {
        if (!std::exchange(begun_, true)) {
            begin(0);
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        BoardLook look{.flipped = step().learner == Color::Black, .framed = frames()};
        if (game().moves().empty() && !is_rejecting()) {
            for (const Move arrow : step().arrows) {
                look.arrows.push_back(arrow_for("mark" + std::to_string(look.arrows.size()), arrow));
            }
        }
        const std::size_t steps = lesson_.steps.size();
        return page(
            controls, std::move(look),
            ui::ProgressBlock{tr("step {0} of {1}", place_ + 1, steps),
                              static_cast<double>(place_ + (done_ ? 1 : 0)) / static_cast<double>(steps)},
            buttons(controls));
    }

private:
    const Step& step() const { return lesson_.steps[place_]; }
    bool is_last() const { return place_ + 1 == lesson_.steps.size(); }

    std::vector<ui::Control> buttons(ui::Controls& controls) {
        const ui::Control previous =
            controls.button({.key = "previous", .label = tr("previous"), .enabled = place_ > 0},
                            [this] { begin(place_ - 1); });
        if (is_rejecting()) {
            return {previous, retry_button(controls)};
        }
        if (!done_) {
            return {previous,
                    controls.button({.key = "hint", .label = tr("hint"), .enabled = is_asking()},
                                    [this] { pose(hint_at(right_moves(step(), game()).front())); })};
        }
        if (!is_last()) {
            return {previous, controls.button({.key = "continue", .label = tr("continue"), .primary = true},
                                              [this] { begin(place_ + 1); })};
        }
        const auto themes = learning().themes();
        const auto found = std::ranges::find(themes, lesson_.theme, &ThemeCard::id);
        const ThemeCard* const theme = found == themes.end() ? nullptr : *found;
        return {theme == nullptr
                    ? previous
                    : controls.button({.key = "practise", .label = tr("puzzles"), .detail = tr(theme->label)},
                                      [this, theme] { open_puzzles(learning(), {.theme = theme->id}); }),
                onward_button(controls)};
    }

    ui::Control onward_button(ui::Controls& controls) {
        const bool goes_on = ending_ == Ending::GoOn && &lesson_ != &built_in_lessons().back();
        return controls.button(
            {.key = "finish", .label = goes_on ? tr("next lesson") : tr("done"), .primary = true},
            [this, goes_on] {
                close();
                if (goes_on) {
                    open_lesson(learning(), *std::next(&lesson_));
                }
            });
    }

    void begin(std::size_t place) {
        place_ = place;
        set_game(Game(step().position));
        done_ = step().goal == Goal::Read;
        if (done_) {
            tell({tr("look"), step().say.in(context().text)});
            say_frames();
            note_if_finished();
        } else {
            resume();
        }
    }

    /// The task, and anything else under it.
    void pose(const std::string& more = {}) {
        const std::string task =
            step().learner == Color::White ? tr("your move, with white") : tr("your move, with black");
        tell({task, step().say.in(context().text) + (more.empty() ? "" : "\n" + more)});
        say_frames();
    }

    Bitboard frames() const {
        return targets_left(step(), game()) | (game().moves().empty() && !is_rejecting() ? step().marked : 0);
    }

    void say_frames() {
        std::string squares;
        for (const Square square : SquaresOf(frames())) {
            squares += (squares.empty() ? "" : ", ") + name(square);
        }
        if (!squares.empty()) {
            context().effects.say(tr("framed: {0}", squares));
        }
    }

    void resume() override {
        pose();
        ask();
    }

    void refused(MoveRefusal refusal, Square from) override {
        pose(refusal_words(context().text, game().position(), refusal, from));
        ask();
    }

    bool touched(Square square) override {
        if (step().goal == Goal::Read) {
            tell({tr("look"),
                  step().say.in(context().text) + "\n" + tr("There is nothing to play in this step.")});
        }
        return ExerciseScreen::touched(square);
    }

    void answer(Move move) override {
        const std::vector<Move> right = right_moves(step(), game());
        if (std::ranges::find(right, move) == right.end()) {
            reject(move, right.front(), tr("not quite"), objection(context().text, step(), game(), move));
            return;
        }
        play(move, true);
        const auto reply = reply_in(step(), game());
        if (!reply) {
            done_ = true;
            praise(is_last() ? tr("lesson complete") : tr("that’s it"), step().done.in(context().text));
            note_if_finished();
        } else if (*reply == null_move) {
            play(null_move, false);
            pose(trn("{0} move to go.", "{0} moves to go.", moves_needed(step(), game()).value_or(0)));
            ask();
        } else {
            after_pause([this, reply] {
                play(*reply, false);
                pose(tr("Good so far. Go on."));
                ask();
            });
        }
    }

    void note_if_finished() {
        if (is_last()) {
            learning().note_feat(Learning::feat_of(lesson_));
        }
    }

    const Lesson& lesson_;
    Ending ending_;
    std::size_t place_ = 0;
    bool begun_ = false;
    bool done_ = false;
};

}  // namespace

void open_lesson(Learning& learning, const Lesson& lesson, Ending ending) {
    learning.context().stack.open<LessonScreen>(learning, lesson, ending);
}

}  // namespace parlor::chess::learn
