#include "chess/ui/coaching.hpp"

#include <algorithm>
#include <span>

#include "chess/coach/wording.hpp"
#include "chess/notation/san.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {
namespace {

/// More than this is hard to follow without a board.
constexpr std::size_t plies_in_a_shown_line = 5;

QString shown_line(const Position& before, std::span<const Move> line) {
    const auto start = line.first(std::min(line.size(), plies_in_a_shown_line));
    // A move stays on the same line of text as its number.
    return QString::fromStdString(coach::line_text(before, start))
        .replace("... ", "…\u00a0")
        .replace(". ", ".\u00a0");
}

}  // namespace

QVariantMap move_facts(const Position& before, Move move) {
    return {{"from", index(move.from())},
            {"to", index(move.destination())},
            {"san", QString::fromStdString(to_san(before, move))},
            {"numbered", shown_line(before, {&move, 1})}};
}

QVariantMap reason_facts(const Position& before, const coach::Explanation& why) {
    const bool punishment = why.key_ply > 0;
    QVariantList targets;
    for (const auto& [type, square] : why.targets) {
        targets.append(QVariantMap{{"kind", index(type)}, {"square", index(square)}});
    }
    return {{"motif", static_cast<int>(why.motif)},
            {"key", move_facts(punishment ? before.play(why.line.front()) : before, why.key_move())},
            {"punishment", punishment},
            {"line", shown_line(before, why.line)},
            {"targets", targets},
            {"prize", why.prize ? index(*why.prize) : Chess::NoKind},
            {"mateIn", why.mate_in}};
}

}  // namespace parlor::chess
