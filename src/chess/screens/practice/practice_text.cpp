#include "chess/screens/practice/practice_text.hpp"

#include <algorithm>

#include "chess/coach/reasons/gains.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/notation/san.hpp"

namespace parlor::chess {
namespace {

/// "in 10 minutes"
std::string wait_text(const ui::Context& context, Timestamp due) {
    using namespace std::chrono;
    constexpr hours longest_wait_in_hours{19};
    const text::Translator& text = context.text;
    const minutes wait = std::max(minutes(1), ceil<minutes>(due - context.host.now()));
    if (wait < hours(1)) {
        return text.trn("in {0} minute", "in {0} minutes", wait.count());
    }
    if (round<hours>(wait) <= longest_wait_in_hours) {
        return text.trn("in {0} hour", "in {0} hours", round<hours>(wait).count());
    }
    return text.trn("in {0} day", "in {0} days", round<days>(wait).count());
}

std::string miss_text(const text::Translator& text, const PuzzleRound& round) {
    const coach::Puzzle& puzzle = round.puzzle();
    const std::string repeated = puzzle.from_game && round.attempt() == puzzle.played
                                     ? text.tr("That is the move from the game.") + " "
                                     : "";
    return repeated + (round.refutation() ? coach::Voice(text).blame(puzzle.position, *round.refutation())
                                          : text.tr("There is a better move."));
}

std::string lesson_text(const text::Translator& text, const PuzzleRound& round) {
    const coach::Puzzle& puzzle = round.puzzle();
    const std::string alternative =
        round.attempt() == puzzle.solution()
            ? ""
            : text.tr("It is about as good as {0}.", to_san(puzzle.position, puzzle.solution())) + "\n";
    if (!puzzle.from_game) {
        const auto gain = coach::gain_of({puzzle.position}, puzzle.best);
        return alternative + (gain ? coach::Voice(text).achievement(puzzle.position, *gain) : "");
    }
    return alternative + text.tr("The game had {0}.", to_san(puzzle.position, puzzle.played)) + " " +
           coach::Voice(text).blame(puzzle.position, puzzle.why());
}

std::string task_text(const text::Translator& text, const PuzzleRound& round) {
    const coach::Puzzle& puzzle = round.puzzle();
    if (round.stage() == PuzzleRound::Stage::Hinting) {
        const Square square = puzzle.solution().from();
        return text.tr("Look at {0}.",
                       coach::piece_phrase(text, {puzzle.position.piece_at(square)->type, square}));
    }
    if (!puzzle.from_game) {
        return text.tr("This is from a puzzle that you missed.");
    }
    return text.tr("The game went on with {0}, shown by the thin arrow.",
                   coach::shown_line(puzzle.position, {&puzzle.played, 1}));
}

std::string outlook_text(const ui::Context& context, const PuzzleCollection& collection) {
    const text::Translator& text = context.text;
    if (const int due = collection.due_count(); due > 0) {
        return text.trn("{0} puzzle still due.", "{0} puzzles still due.", due);
    }
    if (const auto next = collection.next_due()) {
        return text.tr("The next puzzle is due {0}. Play a game to find more.", wait_text(context, *next));
    }
    return text.tr("You have mastered every puzzle. Play a game to find more.");
}

}  // namespace

std::string best_move_task(const text::Translator& text, Color side) {
    return side == Color::White ? text.tr("find the best move for white")
                                : text.tr("find the best move for black");
}

CoachRemark puzzle_remark(const text::Translator& text, const PuzzleRound& round) {
    const Position& position = round.puzzle().position;
    if (round.is_asking()) {
        if (!round.puzzle().from_game) {
            return {best_move_task(text, position.side_to_move()), task_text(text, round)};
        }
        return {position.side_to_move() == Color::White ? text.tr("find a better move for white")
                                                        : text.tr("find a better move for black"),
                task_text(text, round)};
    }
    const std::string attempt = to_san(position, round.attempt());
    switch (round.stage()) {
        case PuzzleRound::Stage::Missed:
            return {text.tr("not {0}", attempt), miss_text(text, round), true, MoveGrade::Blunder};
        case PuzzleRound::Stage::Solved:
            return {text.tr("yes, {0}", attempt), lesson_text(text, round), true, MoveGrade::Right};
        case PuzzleRound::Stage::Revealed:
            return {text.tr("the answer is {0}", attempt), lesson_text(text, round)};
        default:
            return {text.tr("checking {0}…", attempt)};
    }
}

PuzzleMastery puzzle_mastery(const ui::Context& context, const PuzzleRound& round) {
    if (!round.counts()) {
        return {};
    }
    const coach::Schedule& schedule = round.puzzle().schedule;
    PuzzleMastery mastery{schedule.streak, coach::mastery_streak};
    if (schedule.mastered()) {
        mastery.text = context.text.tr("mastered: it will not come back");
    } else if (round.is_recorded()) {
        mastery.text = context.text.tr("comes back {0}", wait_text(context, schedule.due()));
    } else {
        mastery.text = context.text.tr("{0} of {1} towards mastery", mastery.streak, mastery.needed);
    }
    return mastery;
}

std::vector<ui::Figure> collection_figures(const text::Translator& text, const PuzzleCollection& collection) {
    const int due = collection.due_count();
    const int mastered = collection.mastered();
    return {{text.tr("due now"), text.number(due), ui::Tone::Accent},
            {text.tr("for later"), text.number(collection.total() - due - mastered)},
            {text.tr("mastered"), text.number(mastered)}};
}

std::string unreadable_text(const text::Translator& text, const PuzzleCollection& collection) {
    const int count = collection.unreadable();
    return count == 0 ? "" : text.trn("{0} puzzle cannot be read.", "{0} puzzles cannot be read.", count);
}

ui::PictureBlock practice_summary(const ui::Context& context, const PuzzleCollection& collection,
                                  const PuzzleRound& round, bool searching) {
    const text::Translator& text = context.text;
    constexpr const char* knight = "chess/wood-white-knight";
    if (searching) {
        return {knight, text.tr("looking for puzzles…"),
                text.tr("Your finished games are being searched for mistakes to learn from.")};
    }
    if (collection.total() == 0) {
        return {knight, text.tr("no puzzles yet"),
                text.tr("Your own mistakes become puzzles. Finish a game against the computer, or review any "
                        "game, and come back. Until then, “learn” in the menu has thousands of others.")};
    }
    const bool all_done = collection.due_count() == 0;
    const std::string score =
        round.tried() > 0
            ? text.tr("Right at the first try: {0} of {1}.", round.solved(), round.tried()) + " "
            : "";
    return {all_done && round.solved() == round.tried() ? "chess/trophy-gold" : "chess/trophy-bronze",
            all_done ? text.tr("all done for now") : text.tr("round finished"),
            score + outlook_text(context, collection)};
}

}  // namespace parlor::chess
