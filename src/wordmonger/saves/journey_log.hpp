#pragma once

#include <string>

#include "wordmonger/rules/state.hpp"
#include "wordmonger/saves/marks.hpp"

namespace parlor::wordmonger {

/// After this many tries without a star, the next board opens all the same.
inline constexpr int tries_to_pass_by = 2;

/// How far the player has come on the journey in one language.
class JourneyLog {
public:
    explicit JourneyLog(Marks marks) : marks_(std::move(marks)) {}

    int stars(int board) const { return marks_.value(name_for("stars/", board)); }
    /// Of the tries that won.
    int best_points(int board) const { return marks_.value(name_for("points/", board)); }

    int total_stars() const;

    /// Every board up to this one is open.
    int last_open() const;

    /// Notes a try that is over. An untimed one without a move does not count.
    void note(const State& finished);

private:
    static std::string name_for(const char* prefix, int board) { return prefix + std::to_string(board); }

    Marks marks_;
};

}  // namespace parlor::wordmonger
