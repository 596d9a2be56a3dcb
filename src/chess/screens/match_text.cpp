#include "chess/screens/match_text.hpp"

#include <array>

#include <fmt/format.h>

#include "chess/screens/castle_text.hpp"
#include "text/direction.hpp"

namespace parlor::chess {
namespace {

struct LevelText {
    std::string_view name;
    std::string_view detail;
};

/// In the order of `opponent_levels`.
constexpr std::array<LevelText, opponent_levels.size()> level_texts{{
    {text::mark("novice"), text::mark("has just learnt the moves")},
    {text::mark("beginner"), text::mark("often overlooks a threat")},
    {text::mark("easy"), text::mark("takes what it sees, and plans nothing")},
    {text::mark("intermediate"), text::mark("spots forks and simple traps")},
    {text::mark("hard"), text::mark("looks three moves ahead")},
    {text::mark("expert"), text::mark("plays like a strong club player")},
    {text::mark("master"), text::mark("full strength, and no mercy")},
}};

/// Not for a resident.
LevelText level_text_of(const Opponent& opponent) {
    if (const auto* level = std::get_if<Level>(&opponent)) {
        return level_texts.at(static_cast<std::size_t>(*level));
    }
    if (std::holds_alternative<Matched>(opponent)) {
        return {text::mark("match me"), text::mark("follows your results, game by game")};
    }
    return {text::mark("engine"), text::mark("another chess program on this computer")};
}

std::int64_t whole_minutes(const Allowance& allowance) {
    return std::chrono::ceil<std::chrono::minutes>(allowance.initial).count();
}

std::string time_out_reason(const text::Translator& text, std::optional<Color> winner) {
    if (!winner) {
        return text.tr("Time ran out, but the other side could never have mated.");
    }
    return winner == Color::White ? text.tr("Black ran out of time.") : text.tr("White ran out of time.");
}

}  // namespace

std::string opponent_name(const text::Translator& text, const Opponent& opponent) {
    if (const auto* resident = std::get_if<Resident>(&opponent)) {
        return resident_name(text, *resident);
    }
    const auto* engine = std::get_if<OutsideEngine>(&opponent);
    return engine != nullptr && !engine->name.empty() ? engine->name : text.tr(level_text_of(opponent).name);
}

std::string opponent_detail(const text::Translator& text, const Opponent& opponent) {
    const auto* resident = std::get_if<Resident>(&opponent);
    return resident != nullptr ? resident_detail(text, *resident) : text.tr(level_text_of(opponent).detail);
}

std::string side_name(const text::Translator& text, Color side) {
    return side == Color::White ? text.tr("white") : text.tr("black");
}

std::string to_move_text(const text::Translator& text, Color side) {
    return side == Color::White ? text.tr("white to move") : text.tr("black to move");
}

std::string wins_text(const text::Translator& text, Color side) {
    return side == Color::White ? text.tr("white wins") : text.tr("black wins");
}

std::string players_text(const text::Translator& text, const std::string& white, const std::string& black) {
    return (white.empty() ? side_name(text, Color::White) : text::isolated(white)) + " – " +
           (black.empty() ? side_name(text, Color::Black) : text::isolated(black));
}

std::string result_text(std::string_view pgn_result) {
    std::string result(pgn_result == "*" ? "" : pgn_result);
    for (const auto& [plain, typeset] : {std::pair{"1/2", "½"}, std::pair{"-", "–"}}) {
        for (std::size_t at = result.find(plain); at != std::string::npos; at = result.find(plain)) {
            result.replace(at, std::string_view(plain).size(), typeset);
        }
    }
    return result;
}

std::string with_move_number(const text::Translator& text, const std::string& lead,
                             const Position& position) {
    return text.tr("{0} · move {1}", lead, position.fullmove_number());
}

std::string ending_reason(const text::Translator& text, const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome) {
        return {};
    }
    switch (outcome->ending) {
        case Ending::Checkmate:
            return text.tr("Checkmate on move {0}.", (match.game().moves().size() + 1) / 2);
        case Ending::Stalemate:
            return text.tr("Stalemate: no legal move, and no check.");
        case Ending::InsufficientMaterial:
            return text.tr("Neither side has enough pieces left to mate.");
        case Ending::FiftyMoves:
            return text.tr("Fifty moves without a capture or a pawn move.");
        case Ending::Threefold:
            return text.tr("The same position came up three times.");
        case Ending::Agreement:
            return text.tr("Both sides agreed to a draw.");
        case Ending::LockedPosition:
            return text.tr("The pawns are locked for good, so neither side can mate.");
        case Ending::Resignation:
            if (!outcome->winner) {
                return text.tr("One side resigned, but the other could never have mated.");
            }
            return outcome->winner == Color::White ? text.tr("Black resigned.") : text.tr("White resigned.");
        case Ending::OutOfTime:
            return time_out_reason(text, outcome->winner);
    }
    return {};
}

std::string seconds_text(const text::Translator& text, std::chrono::milliseconds time) {
    const bool whole = time == std::chrono::floor<std::chrono::seconds>(time);
    return text.tr("{0} s", text.decimal(std::chrono::duration<double>(time).count(), whole ? 0 : 1));
}

std::string allowance_text(const text::Translator& text, const Allowance& allowance) {
    const std::int64_t minutes = whole_minutes(allowance);
    if (minutes == 0) {
        return text.trc("no clock", "none");
    }
    return allowance.increment.count() == 0 ? text.tr("{0} min", minutes)
                                            : fmt::format("{} + {}", minutes, allowance.increment.count());
}

std::string spoken_allowance(const text::Translator& text, const Allowance& allowance) {
    const std::int64_t minutes = whole_minutes(allowance);
    if (minutes == 0) {
        return text.tr("no clock");
    }
    std::string spoken = text.trn("{0} minute", "{0} minutes", minutes);
    if (const auto seconds = allowance.increment.count(); seconds > 0) {
        spoken += ", " + text.trn("plus {0} second a move", "plus {0} seconds a move", seconds);
    }
    return spoken;
}

}  // namespace parlor::chess
