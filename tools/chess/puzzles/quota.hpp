#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "chess/learn/puzzles/puzzle.hpp"

namespace parlor::chess::tools {

/// What the set has, and so what it still wants: an even spread of ratings, enough of each theme, and no two
/// puzzles alike. Several threads may share it.
class Quota {
public:
    bool wants(const learn::Puzzle& puzzle) const;
    bool lacks(std::string_view theme) const;
    void add(const learn::Puzzle& puzzle);
    bool is_met() const;
    /// The counts, for a report.
    std::string text() const;

private:
    int count_of(std::string_view theme) const;

    mutable std::recursive_mutex mutex_;
    std::map<int, int> by_band_;
    std::map<std::string, int, std::less<>> by_theme_;
    std::map<std::pair<int, bool>, int> by_band_and_mate_;
    std::set<std::string> likenesses_;
};

}  // namespace parlor::chess::tools
