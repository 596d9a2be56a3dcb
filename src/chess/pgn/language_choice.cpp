#include "chess/pgn/language_choice.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "chess/notation/text.hpp"

namespace parlor::chess::pgn {
namespace {

struct Candidate {
    const PieceLetters* letters;
    Reading reading;
};

/// Lower for a likelier reading. Hardly anyone promotes to a bishop, so "=S" is German and not Czech.
std::pair<int, std::ptrdiff_t> oddness_of(const Reading& reading) {
    return {reading.lost_variations,
            std::ranges::count(reading.game->game.moves(), PieceType::Bishop, &Move::promotion)};
}

/// Keeps the likeliest of the legal readings, and of those that give the same game only the first.
void weigh(Candidate candidate, std::vector<Candidate>& best) {
    const auto oddness = oddness_of(candidate.reading);
    std::erase_if(best, [&](const Candidate& other) { return oddness_of(other.reading) > oddness; });
    const PgnGame& game = *candidate.reading.game;
    if (std::ranges::none_of(best, [&](const Candidate& other) {
            return oddness_of(other.reading) < oddness ||
                   (other.reading.game->game == game.game && other.reading.game->notes == game.notes);
        })) {
        best.push_back(std::move(candidate));
    }
}

PgnError several_readings(std::vector<Candidate> candidates, int line) {
    std::vector<std::string_view> codes;
    std::vector<std::string> flags;
    for (const Candidate& candidate : candidates) {
        codes.push_back(candidate.letters->code);
        flags.push_back(fmt::format("--language {} for {}", codes.back(), candidate.letters->language));
    }
    PgnError error =
        error_at(line, PgnError::Kind::Language, fmt::format("{}", fmt::join(codes, " ")),
                 fmt::format("the piece letters give different games in different languages: use {}",
                             fmt::join(flags, ", or ")));
    error.tags = std::move(candidates.front().reading.game->tags);
    return error;
}

PgnGame with_language_named(Candidate chosen, int line) {
    PgnGame& game = *chosen.reading.game;
    const PieceLetters& letters = *chosen.letters;
    if (&letters != &english_letters()) {
        game.warnings.push_back(warning_at(
            line, PgnWarning::Kind::Letters, letters.code,
            fmt::format("the piece letters were read as {} ({})", letters.language, letters.letters)));
    } else if (const auto& odd = chosen.reading.odd_pawn_move) {
        game.warnings.push_back(warning_at(odd->start.line, PgnWarning::Kind::PawnMove, odd->text,
                                           quote(odd->text) + " was read as a pawn's move"));
    }
    return std::move(game);
}

}  // namespace

Result<PgnGame, PgnError> choose_language(Reading english, const Rereader& reread, int line) {
    if (english.game && english.lost_variations == 0 && !english.odd_pawn_move) {
        return std::move(english.game);
    }
    const bool has_foreign_letter = english.has_foreign_letter;
    const bool has_letter_r = english.has_letter_r;
    // Someone who writes "e4" does not also write "Pf3" for a pawn, so then English comes last.
    const bool is_last_resort = !english.game || (english.odd_pawn_move && english.has_plain_pawn_move);
    std::vector<Candidate> best;
    Reading otherwise;
    if (is_last_resort) {
        otherwise = std::move(english);
    } else {
        best.push_back({&english_letters(), std::move(english)});
    }
    for (const PieceLetters& letters : piece_languages().subspan(1)) {
        if (!has_foreign_letter && !(has_letter_r && letters.letters.starts_with('R'))) {
            continue;
        }
        Reading reading = reread(letters);
        if (reading.game) {
            weigh({&letters, std::move(reading)}, best);
        } else if (has_foreign_letter && !otherwise.game && reading.plies > otherwise.plies) {
            otherwise = std::move(reading);
        }
    }
    if (best.size() > 1) {
        return refuse(several_readings(std::move(best), line));
    }
    if (!best.empty()) {
        return with_language_named(std::move(best.front()), line);
    }
    if (!otherwise.game) {
        return std::move(otherwise.game);
    }
    return with_language_named({&english_letters(), std::move(otherwise)}, line);
}

}  // namespace parlor::chess::pgn
