#include "wordmonger/screens/tutorial/lessons.hpp"

#include <array>

namespace parlor::wordmonger {
namespace {

struct LessonWords {
    std::string_view headline;
    std::string_view advice;
    /// Empty if the advice serves for the keyboard too.
    std::string_view key_advice;
};

/// In the order of `Lesson::Topic`.
constexpr std::array<LessonWords, 5> lesson_words{{
    {text::mark("swap two tiles"), text::mark("Drag the N onto the O beside it."),
     text::mark("With the cursor on the N, press Shift and the left arrow.")},
    {text::mark("play a word"), text::mark("Drag across F, U and N, and let go."),
     text::mark("Press Space on the F, go right to the N, and press Enter.")},
    {text::mark("a bomb! slide it"),
     text::mark("Common words light bombs. Hold the B until it lifts, then drag it to the first O."),
     text::mark("Common words light bombs. Carry the B four cells left with Shift and the left arrow.")},
    {text::mark("defuse it"), text::mark("Any word puts out a bomb that it contains. Play BOOM."), {}},
    {text::mark("you are ready"),
     text::mark("Rare words and gems pay the most. Clear the tiles to reach the next level, and never let a "
                "fuse burn down."),
     {}},
}};

}  // namespace

std::optional<TutorialLesson> lesson_view(const Session& session, const text::Translator& text,
                                          ui::Controls& controls, ui::Handler on_leave) {
    const std::optional<Lesson>& lesson = session.lesson();
    if (!lesson) {
        return std::nullopt;
    }
    const LessonWords& words = lesson_words.at(static_cast<std::size_t>(lesson->topic));
    const bool last = lesson->topic == Lesson::Topic::Farewell;
    return TutorialLesson{
        .headline = text.tr(words.headline),
        .advice = text.tr(words.advice),
        .key_advice = text.tr(words.key_advice.empty() ? words.advice : words.key_advice),
        .has_gesture = !last,
        .row = lesson->from.row,
        .from_column = lesson->from.column,
        .to_column = lesson->to.column,
        .holds = lesson->topic == Lesson::Topic::Slide,
        .shows_hand = !last && session.view().selected.empty(),
        .leave = controls.button({.key = "leaveTutorial",
                                  .label = last ? text.tr("play") : text.tr("skip tutorial"),
                                  .primary = last},
                                 std::move(on_leave)),
    };
}

}  // namespace parlor::wordmonger
