#include "chess/ui/exchange.hpp"

#include <QDate>

#include "chess/play/match_pgn.hpp"

namespace parlor::chess {
namespace {

std::chrono::year_month_day local_date() {
    const QDate date = QDate::currentDate();
    return std::chrono::year(date.year()) / date.month() / date.day();
}

}  // namespace

Exchange::Exchange(const LiveMatch& match, MatchSetup& setup)
    : match_(match),
      setup_(setup),
      sharing_([this] { return pgn_of(match_.value(), local_date()); },
               [this] { return match_.value().position(); }) {}

bool Exchange::view(int place) {
    if (place < 0 || place >= file_.rowCount() || !file_.game(place)) {
        return false;
    }
    viewer_.show(*file_.game(place));
    return true;
}

}  // namespace parlor::chess
