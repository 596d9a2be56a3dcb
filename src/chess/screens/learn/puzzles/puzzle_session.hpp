#pragma once

#include <set>

#include "chess/screens/learn/learn_routes.hpp"

namespace parlor::chess::learn {

/// The names of the feats that keep the best scores, and the day of the last daily puzzle.
inline constexpr const char* streak_feat = "streak";
inline constexpr const char* rush_feat = "rush";
inline constexpr const char* daily_feat = "daily";

/// One sitting at the puzzles: which comes next, and how they have gone.
class PuzzleSession {
public:
    struct Outcome {
        Puzzle puzzle;
        bool solved = false;
        /// Its main one, or null.
        const ThemeCard* theme = nullptr;
    };

    PuzzleSession(Learning& learning, PuzzleRun run) : learning_(learning), run_(run) {}

    const PuzzleRun& run() const { return run_; }
    /// A streak or three minutes: there are no hints, and the score is kept.
    bool is_contest() const {
        return run_.mode == PuzzleRun::Mode::Streak || run_.mode == PuzzleRun::Mode::Rush;
    }

    /// Draws the next puzzle, and returns its line.
    Game draw();
    const Puzzle& puzzle() const { return puzzle_; }

    /// Only the first call for each puzzle counts. False for any other.
    bool record(bool solved);
    /// What the present puzzle did to the player's rating.
    int rating_change() const { return rating_change_; }

    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    int solved() const;
    /// Whether the present puzzle is the last, clocks aside.
    bool is_spent() const;
    /// Of a contest, as it stood before this one.
    int best_before() const { return best_before_; }

private:
    const char* contest_feat() const {
        return run_.mode == PuzzleRun::Mode::Streak ? streak_feat : rush_feat;
    }
    int wanted_rating() const;
    int penalty_of(const Puzzle& puzzle) const;

    Learning& learning_;
    PuzzleRun run_;
    Puzzle puzzle_;
    bool recorded_ = false;
    int rating_change_ = 0;
    std::set<std::string> drawn_;
    std::vector<Outcome> outcomes_;
    int best_before_ = learning_.record().feat(contest_feat()).value_or(Feat{}).best;
};

}  // namespace parlor::chess::learn
