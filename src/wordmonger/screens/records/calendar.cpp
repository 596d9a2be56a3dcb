#include "wordmonger/screens/records/calendar.hpp"

#include <sstream>

namespace parlor::wordmonger {

Moment this_moment(const Host& host) {
    const auto now = host.now();
    return {now, host.utc_offset(now)};
}

std::string shown_date(Host& host, std::string_view stored, text::DateStyle style) {
    std::istringstream in{std::string(stored)};
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    in >> year >> dash >> month >> dash >> day;
    const auto parts = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    return in && parts.ok() ? host.formats().date(Date(parts), style) : std::string(stored);
}

}  // namespace parlor::wordmonger
