#include "chess/screens/practice/practice_screen.hpp"

#include "chess/screens/practice/practice_text.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

using Stage = PuzzleRound::Stage;

PracticeScreen& push_practice(ui::Context& context) {
    auto screen = std::make_unique<PracticeScreen>(context);
    PracticeScreen& pushed = *screen;
    context.stack.push(std::move(screen));
    return pushed;
}

}  // namespace

PracticeScreen::PracticeScreen(ui::Context& context) : Screen(context) {
    // After a miss, a new move takes the last one back.
    input_.before_input([this] { round_.retry(); });
    keep_time();
}

void PracticeScreen::practise_due() {
    collection_.reload();
    search_.start();
    round_.start(collection_.due());
}

void PracticeScreen::practise(std::vector<coach::Puzzle> puzzles) {
    round_.start(collection_.add(std::move(puzzles)));
}

void PracticeScreen::back() {
    if (!input_.back()) {
        close();
    }
}

void PracticeScreen::follow_stage() {
    input_.offer(round_.is_asking() ? std::optional(round_.puzzle().position) : std::nullopt);
    if (round_.stage() == Stage::Over) {
        posed_.reset();
        input_.stop_typing();
        say_summary();
        return;
    }
    const coach::Puzzle& puzzle = round_.puzzle();
    input_.suggest(puzzle.solution());
    if (std::exchange(posed_, puzzle.position.key()) != puzzle.position.key()) {
        input_.place_cursor(puzzle.played.from());
    } else if (round_.stage() == Stage::Hinting) {
        input_.place_cursor(puzzle.solution().from());
    }
    if (round_.stage() == Stage::Judging) {
        return;
    }
    const CoachRemark remark = puzzle_remark(context().text, round_);
    context().effects.say(remark.title);
    context().effects.say(remark.text);
    if (round_.is_settled()) {
        context().effects.say(puzzle_mastery(context(), round_).text);
    }
    animate(PuzzleMovedOn{});
}

void PracticeScreen::follow_search() {
    collection_.reload();
    round_.extend(collection_.due());
    if (round_.stage() == Stage::Over && !search_.running()) {
        say_summary();
    }
}

void PracticeScreen::say_summary() {
    const ui::PictureBlock summary = practice_summary(context(), collection_, round_, search_.running());
    context().effects.say(summary.title);
    context().effects.say(summary.text);
    context().effects.say(unreadable_text(context().text, collection_));
}

void PracticeScreen::keep_time() {
    minute_.start(std::chrono::minutes(1), [this] { keep_time(); });
}

ui::AnyView PracticeScreen::render(ui::Controls& controls) {
    if (round_.stage() == Stage::Over) {
        return summary_page(controls);
    }
    return puzzle_page(controls);
}

PuzzlePage PracticeScreen::puzzle_page(ui::Controls& controls) {
    const Color side = round_.puzzle().position.side_to_move();
    const int finished = round_.number() - (round_.is_settled() ? 0 : 1);
    PuzzlePage page{
        .board = board(controls),
        .asking = round_.is_asking(),
        .number = trc("a puzzle's place in the round", "{0} of {1}", round_.number(), round_.count()) +
                  (search_.running() ? "+" : ""),
        .done = static_cast<double>(finished) / round_.count(),
        .side = side == Color::White ? tr("you have white") : tr("you have black"),
        .king_art = piece_art({side, PieceType::King}, context().settings.get(metal_board)),
        .white = side == Color::White,
        .remark = puzzle_remark(context().text, round_),
        .mastery = puzzle_mastery(context(), round_),
        .search = search_.progress(),
        .figures = collection_figures(context().text, collection_)};
    if (!round_.counts()) {
        page.number.clear();
        page.figures.clear();
    }
    add_buttons(page, controls);
    if (round_.is_asking() || round_.stage() == Stage::Missed) {
        page.entry = input_.entry(controls);
    }
    return page;
}

ChessBoard PracticeScreen::board(ui::Controls& controls) {
    const coach::Puzzle& puzzle = round_.puzzle();
    BoardLook look{.flipped = puzzle.position.side_to_move() == Color::Black};
    if (round_.is_asking() && puzzle.from_game) {
        look.arrows.push_back(arrow_for("playedArrow", puzzle.played, true));
    } else if (round_.is_settled()) {
        look.grade = MoveGrade::Right;
    } else if (round_.stage() == Stage::Missed) {
        // A blunder's colour, with a mark that does not say how bad the move is.
        look.grade = MoveGrade::Blunder;
        look.badge_text = "?";
    }
    if (round_.stage() == Stage::Hinting) {
        look.framed = bit(puzzle.solution().from());
    }
    if (round_.refutation()) {
        add_punishment_arrow(look, *round_.refutation());
    }
    return input_.board(controls, round_.shown(), std::move(look));
}

void PracticeScreen::add_buttons(PuzzlePage& page, ui::Controls& controls) {
    const bool settled = round_.is_settled();
    if (round_.counts()) {
        const std::string onward = round_.number() == round_.count() ? tr("finish") : tr("next puzzle");
        page.next = controls.button(
            {.key = "nextPuzzle", .label = settled ? onward : tr("skip this"), .primary = settled},
            [this] { round_.next(); });
    } else {
        page.next = controls.button({.key = "nextPuzzle", .label = tr("done"), .primary = settled},
                                    [this] { close(); });
    }
    if (settled) {
        return;
    }
    page.answer = controls.button({.key = "answer", .label = tr("answer"), .spoken = tr("show the answer")},
                                  [this] { round_.reveal(); });
    if (round_.stage() == Stage::Missed) {
        page.retry = controls.button({.key = "tryAgain", .label = tr("try again"), .primary = true},
                                     [this] { round_.retry(); });
        return;
    }
    page.hint = controls.button({.key = "hint", .label = tr("hint")}, [this] { round_.hint(); });
    page.type_move =
        controls.button({.key = "typeMove", .label = tr("type a move"), .icon = "icons/keyboard"}, [this] {
            if (round_.is_asking()) {
                input_.start_typing();
            }
        });
}

PracticeSummary PracticeScreen::summary_page(ui::Controls& controls) {
    const bool searching = search_.running();
    const int due = searching ? 0 : collection_.due_count();
    PracticeSummary page{.picture = practice_summary(context(), collection_, round_, searching),
                         .warning = unreadable_text(context().text, collection_),
                         .search = search_.progress()};
    if (!searching && collection_.total() > 0) {
        page.figures = collection_figures(context().text, collection_);
    }
    if (due > 0) {
        page.buttons.push_back(
            controls.button({.key = "practiseDue", .label = tr("practise {0}", due), .primary = true},
                            [this] { practise_due(); }));
    }
    page.buttons.push_back(controls.button({.key = "leavePractice",
                                            .label = searching ? tr("cancel") : tr("done"),
                                            .primary = !searching && due == 0,
                                            .focused = true},
                                           [this] { close(); }));
    return page;
}

void open_practice(ChessModule& chess) {
    push_practice(chess.context()).practise_due();
}

void open_practice(ChessModule& chess, std::vector<coach::Puzzle> puzzles) {
    push_practice(chess.context()).practise(std::move(puzzles));
}

void open_second_try(ChessModule& chess, coach::Puzzle puzzle) {
    push_practice(chess.context()).try_again(std::move(puzzle));
}

}  // namespace parlor::chess
