#pragma once

#include "screens/controls.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/screens/tutorial/lesson_view.hpp"

namespace parlor::wordmonger {

/// The lesson that the session stands at, if any. `on_leave` ends the tutorial.
std::optional<TutorialLesson> lesson_view(const Session& session, const text::Translator& text,
                                          ui::Controls& controls, ui::Handler on_leave);

}  // namespace parlor::wordmonger
