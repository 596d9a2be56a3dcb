#pragma once

#include <QDateTime>

#include "chess/play/timestamp.hpp"

namespace parlor::chess {

inline QDateTime local_time_of(Timestamp time) {
    return QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count());
}

}  // namespace parlor::chess
