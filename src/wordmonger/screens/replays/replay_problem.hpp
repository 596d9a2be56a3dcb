#pragma once

#include <optional>
#include <string>

#include "text/translator.hpp"
#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/play/replays/replay_error.hpp"

namespace parlor::wordmonger {

/// Why a replay cannot be shown.
enum class ReplayProblem {
    CannotOpen,
    NoBeginning,
    Unreadable,
    TooLarge,
    NewerFormat,
    OtherRules,
    OtherLexicon,
    WrongScore
};

ReplayProblem problem_from(const ReplayError& error);

/// Looks only at how the replay began, so it is quick.
std::optional<ReplayProblem> find_problem(const Replay& replay);

std::string problem_text(const text::Translator& text, ReplayProblem problem);

}  // namespace parlor::wordmonger
