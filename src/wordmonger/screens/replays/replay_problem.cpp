#include "wordmonger/screens/replays/replay_problem.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/replays/playback.hpp"

namespace parlor::wordmonger {

ReplayProblem problem_from(const ReplayError& error) {
    switch (error.kind) {
        case ReplayError::Kind::TooLarge:
            return ReplayProblem::TooLarge;
        case ReplayError::Kind::NewerFormat:
            return ReplayProblem::NewerFormat;
        case ReplayError::Kind::OtherRules:
            return ReplayProblem::OtherRules;
        case ReplayError::Kind::OtherLexicon:
            return ReplayProblem::OtherLexicon;
        case ReplayError::Kind::WrongScore:
            return ReplayProblem::WrongScore;
        case ReplayError::Kind::Unreadable:
            break;
    }
    return ReplayProblem::Unreadable;
}

std::optional<ReplayProblem> find_problem(const Replay& replay) {
    if (replay.rules_version == 0) {
        return ReplayProblem::NoBeginning;
    }
    if (const Edition* edition = find_edition(replay.lexicon_edition, replay.language);
        edition != nullptr && !edition->is_at_hand()) {
        // None is known until a browser has fetched the words.
        return std::nullopt;
    }
    const auto session = start_playback(replay);
    return session ? std::nullopt : std::optional(problem_from(session.error()));
}

std::string problem_text(const text::Translator& text, ReplayProblem problem) {
    switch (problem) {
        case ReplayProblem::CannotOpen:
            return text.tr("This file does not exist, or you may not read it.");
        case ReplayProblem::NoBeginning:
            return text.tr(
                "The beginning of this run was not recorded, so it cannot be shown again. Your next run will "
                "be.");
        case ReplayProblem::TooLarge:
            return text.tr("This file is too large to be a replay.");
        case ReplayProblem::NewerFormat:
            return text.tr("This replay was saved by a newer version of Parlor, so it cannot be shown here.");
        case ReplayProblem::OtherRules:
            return text.tr(
                "This run was played under another version of the rules, so it cannot be shown again here.");
        case ReplayProblem::OtherLexicon:
            return text.tr("This run was played with another word list, so it cannot be shown again here.");
        case ReplayProblem::WrongScore:
            return text.tr("This replay has been altered: its moves do not give the result that it claims.");
        case ReplayProblem::Unreadable:
            break;
    }
    return text.tr("This file is not a replay, or it has been cut short or altered.");
}

}  // namespace parlor::wordmonger
