#include "chess/ui/records.hpp"

namespace parlor::chess {
namespace {

QVariantMap described(const Tally& tally) {
    return {{"games", tally.games()},
            {"wins", tally.wins},
            {"assistedWins", tally.assisted_wins},
            {"losses", tally.losses},
            {"draws", tally.draws}};
}

QVariantMap described(const Standing& standing) {
    const MatchResult fastest = standing.fastest_win.value_or(MatchResult{});
    return {{"total", described(standing.total)},
            {"white", described(standing.by_color[index(Color::White)])},
            {"black", described(standing.by_color[index(Color::Black)])},
            {"streak", standing.streak},
            {"bestStreak", standing.best_streak},
            {"fastestMoves", fastest.moves},
            {"fastestAssisted", fastest.assisted}};
}

QVariantMap described(const Trophy& trophy) {
    return {{"feat", static_cast<int>(trophy.feat)},
            {"medal", static_cast<int>(trophy.medal)},
            {"goal", trophy.goal},
            {"level", static_cast<int>(trophy.level)}};
}

}  // namespace

QVariantMap Records::career() const {
    const Results results = load_results(store_);
    QVariantList levels;
    for (const Level level : opponent_levels) {
        QVariantMap standing = described(standing_of(results.readable, level));
        standing["level"] = static_cast<int>(level);
        levels.append(standing);
    }
    QVariantList trophies;
    for (const Trophy& trophy : trophies_of(results.readable)) {
        trophies.append(described(trophy));
    }
    return {{"overall", described(standing_of(results.readable))},
            {"levels", levels},
            {"trophies", trophies},
            {"unreadable", results.unreadable}};
}

}  // namespace parlor::chess
