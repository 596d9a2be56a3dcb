#pragma once

#include <string>
#include <string_view>

#include "host/host.hpp"
#include "wordmonger/saves/daily.hpp"

namespace parlor::wordmonger {

Moment this_moment(const Host& host);

/// A stored YYYY-MM-DD as the player's region writes it. Text that is no date is given back as it is.
std::string shown_date(Host& host, std::string_view stored, text::DateStyle style);

}  // namespace parlor::wordmonger
