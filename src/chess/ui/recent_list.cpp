#include "chess/ui/recent_list.hpp"

#include <QDateTime>

#include "chess/ui/chess.hpp"
#include "chess/ui/local_time.hpp"

namespace parlor::chess {

QVariantMap match_facts(const Match& match) {
    const auto outcome = match.outcome();
    return {{"twoPlayer", match.terms().mode == Mode::TwoPlayer},
            {"level", static_cast<int>(level_of(match.terms().opponent))},
            {"engine", engine_of(match.terms().opponent)},
            {"player", static_cast<int>(side_of(match.terms().player))},
            {"winner", static_cast<int>(outcome ? side_of(outcome->winner) : Chess::NoSide)},
            {"moves", static_cast<int>(match.game().moves().size() + 1) / 2}};
}

void RecentList::refresh() {
    games_ = recent_games(store_);
    emit changed();
}

QVariantList RecentList::rows() const {
    QVariantList all;
    for (const auto& [match, time] : games_) {
        QVariantMap row = match_facts(match);
        row["game"] = QVariant::fromValue(match.game());
        if (time) {
            row["time"] = local_time_of(*time);
        }
        all.append(row);
    }
    return all;
}

}  // namespace parlor::chess
