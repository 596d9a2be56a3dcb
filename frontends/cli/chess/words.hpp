#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/ranges.h>

namespace parlor::chess {

/// Part of a command line, split at white space.
using Words = std::span<const std::string_view>;

/// The words before the first `keyword` and those after it. Without one, all come before.
inline std::pair<Words, Words> split_at(Words words, std::string_view keyword) {
    const auto found = std::ranges::find(words, keyword);
    return {{words.begin(), found}, {found == words.end() ? found : found + 1, words.end()}};
}

inline std::string join(Words words) {
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace parlor::chess
