#include "chess/screens/files/pgn_heading.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "chess/notation/piece_letters.hpp"
#include "chess/notation/text.hpp"
#include "chess/play/match_pgn.hpp"
#include "chess/screens/match_text.hpp"
#include "text/direction.hpp"

namespace parlor::chess {
namespace {

/// The subjects of `PgnError::Kind::TooLarge`, listed so that they are translated.
[[maybe_unused]] constexpr std::array pgn_limits{text::mark("2 GiB"), text::mark("4 MiB"),
                                                 text::mark("20,000 plies"), text::mark("256 levels")};

std::string single_spaced(std::string_view words) {
    return text::shown_as_written(fmt::format("{}", fmt::join(split_words(words), " ")));
}

/// Empty if the tag is missing, or only a placeholder such as "?".
std::string known_tag(const std::vector<PgnTag>& tags, std::string_view name) {
    const auto tag = std::ranges::find(tags, name, &PgnTag::name);
    const bool known = tag != tags.end() && tag->value.find_first_not_of("?-. ") != std::string::npos;
    return known ? single_spaced(tag->value) : "";
}

PgnHeading heading_from(const std::vector<PgnTag>& tags) {
    std::string date = known_tag(tags, "Date");
    constexpr std::string_view unknown_part = ".??";
    while (date.ends_with(unknown_part)) {
        date.resize(date.size() - unknown_part.size());
    }
    const std::string event = known_tag(tags, "Event");
    // EPD names a position by its "id".
    return {known_tag(tags, "White"), known_tag(tags, "Black"),
            dotted(event.empty() || event == event_in_pgn ? known_tag(tags, "id") : event, date)};
}

std::string cause_of(const text::Translator& text, const PgnError& error) {
    switch (error.kind) {
        case PgnError::Kind::BadPosition:
            // The last part of the reader's message is what is wrong with the position.
            return text.tr("the position is impossible ({0}).",
                           error.message.substr(error.message.rfind(": ") + 2));
        case PgnError::Kind::IllegalMove:
            return text.tr("{0} is not legal there.", error.subject);
        case PgnError::Kind::AmbiguousMove:
            return text.tr("{0} could mean more than one move.", error.subject);
        case PgnError::Kind::NotAMove:
            return text.tr("“{0}” is not a move.", error.subject);
        case PgnError::Kind::NullMove:
            return text.tr("a side passes while it is in check or has no move.");
        case PgnError::Kind::Language:
            return text.tr("the moves can be read in more than one language. Open the game to choose.");
        case PgnError::Kind::Variant:
            return text.tr("Parlor does not play the variant “{0}”.", error.subject);
        case PgnError::Kind::Unterminated:
            return text.tr("a tag, comment or variation is never closed.");
        case PgnError::Kind::TooLarge:
            return text.tr("it is past the limit of {0}.", text.tr(error.subject));
        case PgnError::Kind::Unreadable:
            break;
    }
    return text.tr("no game can be read here.");
}

std::string warning_text(const text::Translator& text, const PgnWarning& warning, int lost_variations) {
    switch (warning.kind) {
        case PgnWarning::Kind::Letters:
            return text.tr("Piece letters: {0}.", letters_text(text, warning.subject));
        case PgnWarning::Kind::PawnMove:
            return text.tr("{0} was read as a pawn’s move.", warning.subject);
        case PgnWarning::Kind::Variation:
            return text.trn("{0} variation was left out, as “{1}” on line {2} cannot be played.",
                            "{0} variations were left out, the first as “{1}” on line {2} cannot be played.",
                            lost_variations, text::shown_as_written(warning.subject), warning.line);
        case PgnWarning::Kind::Chess960:
            return text.tr("Read as Chess960, going by its castling rights.");
        case PgnWarning::Kind::Encoding:  // the list of games has it
        case PgnWarning::Kind::Award:     // shown as the result
            break;
    }
    return {};
}

}  // namespace

PgnHeading heading_of(const PgnGame& game) {
    PgnHeading heading = heading_from(game.tags);
    heading.result = result_text(game.award.empty() ? game.result : game.award);
    heading.is_position = game.game.moves().empty() && heading.white.empty() && heading.black.empty();
    return heading;
}

PgnHeading heading_of(PgnError error) {
    PgnHeading heading = heading_from(error.tags);
    error.tags.clear();
    error.subject = text::shown_as_written(error.subject);
    heading.error = std::move(error);
    return heading;
}

std::string describe(const text::Translator& text, const PgnError& error) {
    return text.tr("Line {0}: {1}", error.line, cause_of(text, error));
}

std::string warnings_text(const text::Translator& text, const PgnGame& game) {
    const auto lost =
        static_cast<int>(std::ranges::count(game.warnings, PgnWarning::Kind::Variation, &PgnWarning::kind));
    std::string all;
    for (auto warning = game.warnings.begin(); warning != game.warnings.end(); ++warning) {
        const bool is_first = std::ranges::find(game.warnings, warning->kind, &PgnWarning::kind) == warning;
        if (const std::string sentence = is_first ? warning_text(text, *warning, lost) : "";
            !sentence.empty()) {
            all += (all.empty() ? "" : " ") + sentence;
        }
    }
    return all;
}

std::string letters_text(const text::Translator& text, std::string_view code) {
    const PieceLetters& letters = *find_piece_letters(code);
    return dotted(text.tr(letters.language), std::string(letters.letters));
}

std::string dotted(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + " · " + second;
}

}  // namespace parlor::chess
