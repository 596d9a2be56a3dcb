#include "chess/ui/records.hpp"

#include <QDateTime>

#include "chess/saves/rating.hpp"
#include "chess/ui/chess.hpp"
#include "chess/ui/local_time.hpp"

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

QVariantMap described(const RatingPoint& point) {
    return {{"time", local_time_of(point.time)}, {"rating", point.rating}, {"doubt", point.doubt}};
}

}  // namespace

QVariantMap Records::career() const {
    const Results results = load_results(store_);
    std::vector<Opponent> opponents(opponent_levels.begin(), opponent_levels.end());
    opponents.insert(opponents.end(), {Matched{}, OutsideEngine{}});
    QVariantList levels;
    for (const Opponent& opponent : opponents) {
        QVariantMap standing = described(standing_of(results.readable, opponent));
        standing["level"] = static_cast<int>(level_of(opponent));
        levels.append(standing);
    }
    QVariantList ratings;
    for (const RatingPoint& point : rating_history(results.readable)) {
        ratings.append(described(point));
    }
    QVariantList trophies;
    for (const Trophy& trophy : trophies_of(results.readable)) {
        trophies.append(described(trophy));
    }
    return {{"overall", described(standing_of(results.readable))},
            {"levels", levels},
            {"trophies", trophies},
            {"ratings", ratings},
            {"unreadable", results.unreadable}};
}

}  // namespace parlor::chess
