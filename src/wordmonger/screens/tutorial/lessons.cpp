#include "wordmonger/screens/tutorial/lessons.hpp"

#include <array>

#include "wordmonger/screens/game/capital.hpp"

namespace parlor::wordmonger {
namespace {

struct LessonWords {
    std::string_view headline;
    std::string_view advice;
    /// Empty if the advice serves for the keyboard too.
    std::string_view key_advice;
};

// A message below spells this number out.
static_assert(cleared_board_points == 1000);

/// In the order of `Lesson::Topic`. The advice has places for what `letters_named` gives.
constexpr std::array<LessonWords, 5> lesson_words{{
    {text::mark("swap two tiles"), text::mark("Drag the {0} onto the {1} beside it."),
     text::mark("With the cursor on the {0}, press Shift and the left arrow.")},
    {text::mark("play a word"), text::mark("Drag across {0}, {1} and {2}, and let go."),
     text::mark("Press Space on the {0}, go right to the {2}, and press Enter.")},
    {text::mark("a bomb! slide it"),
     text::mark("Common words light bombs. Hold the {0} until it lifts, then drag it to the front of {1}."),
     text::mark("Common words light bombs. Carry the {0} four cells left with Shift and the left arrow.")},
    {text::mark("defuse it"), text::mark("Any word puts out a bomb that it contains. Play {0}."), {}},
    {text::mark("you are ready"),
     text::mark(
         "Rare words and gems pay the most, and clearing every tile pays 1,000. Never let a fuse burn down."),
     {}},
}};

std::array<std::string, 3> letters_named(Lesson::Topic topic, const TutorialWords& words) {
    switch (topic) {
        case Lesson::Topic::Swap:
            return {capital(words.first[2]), capital(words.in_the_way)};
        case Lesson::Topic::Word:
            return {capital(words.first[0]), capital(words.first[1]), capital(words.first[2])};
        case Lesson::Topic::Slide:
            return {capital(words.second[0]), capitals(words.second.substr(1))};
        case Lesson::Topic::Defuse:
        case Lesson::Topic::Farewell:
            break;
    }
    return {capitals(words.second)};
}

}  // namespace

std::optional<TutorialLesson> lesson_view(const Session& session, const text::Translator& text,
                                          ui::Controls& controls, ui::Handler on_leave) {
    const std::optional<Lesson>& lesson = session.lesson();
    if (!lesson) {
        return std::nullopt;
    }
    const LessonWords& words = lesson_words.at(static_cast<std::size_t>(lesson->topic));
    const bool last = lesson->topic == Lesson::Topic::Farewell;
    const auto named = letters_named(lesson->topic, tutorial_words(session.state().language));
    return TutorialLesson{
        .headline = text.tr(words.headline),
        .advice = text.tr(words.advice, named[0], named[1], named[2]),
        .key_advice =
            text.tr(words.key_advice.empty() ? words.advice : words.key_advice, named[0], named[1], named[2]),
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
