#pragma once

#include <array>
#include <deque>
#include <optional>

#include "chess/learn/material.hpp"
#include "chess/learn/puzzles/puzzle.hpp"
#include "chess/learn/puzzles/themes.hpp"
#include "chess/saves/learning_record.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/learn/learn_jobs.hpp"
#include "screens/jobs.hpp"

namespace parlor::chess::learn {

/// An answer to "how well do you play?"
struct Start {
    /// Both are still to be translated.
    std::string_view label;
    std::string_view detail;
    std::string_view first_lesson;
    int rating;
};

std::span<const Start> starts();

/// What the pages of Learn share: the player's progress, and the puzzles.
class Learning {
public:
    explicit Learning(ChessModule& chess) : chess_(chess) {}

    /// Reads the store again. Call it before anything else, and when something else may have changed it.
    void reload();

    ChessModule& chess() const { return chess_; }
    ui::Context& context() const { return chess_.context(); }
    LearningRecord& record() { return record_.value(); }
    const LearningRecord& record() const { return record_.value(); }

    std::chrono::local_days day_of(Timestamp time) const;
    std::chrono::local_days today() const { return day_of(context().host.now()); }
    /// Also counts today among the days of learning.
    void note_feat(const std::string& name, int score = 0);
    void note_day();
    bool was_done_today(std::string_view feat) const;
    /// Up to today or yesterday.
    int days_in_a_row() const;

    /// Null until the player has said how well they play.
    const Start* start() const;
    void set_start(const Start& start);

    bool is_done(const Lesson& lesson) const { return record().feat(feat_of(lesson)).has_value(); }
    bool is_done(const Drill& drill) const { return record().feat(feat_of(drill)).has_value(); }
    static std::string feat_of(const Lesson& lesson) { return "lesson/" + lesson.id; }
    static std::string feat_of(const Drill& drill) { return "drill/" + drill.id; }
    /// The first that is not done, from where the player starts. Null if there is none.
    const Lesson* next_lesson() const;
    const Drill* next_drill() const;

    /// The built-in ones, and then those that were imported.
    std::span<const Puzzle> puzzles();
    std::span<const Puzzle> built_in_puzzles() { return puzzles().first(built_in_); }
    std::span<const Puzzle> imported_puzzles() { return puzzles().subspan(built_in_); }
    /// Those with enough puzzles to practise.
    std::span<const ThemeCard* const> themes() {
        puzzles();
        return themes_;
    }
    /// Imported ones whose file is missing or damaged.
    int unreadable_puzzles() const { return unreadable_; }
    void add_imported(const std::string& table);
    void remove_imported();

    /// The start, and then one for each rated puzzle.
    const std::vector<PuzzleRating>& ratings() const { return ratings_; }
    int rating() const { return ratings_.back().rating; }
    void note_attempt(const Puzzle& puzzle, bool solved, bool rated);
    struct Tally {
        int solved = 0;
        int tried = 0;
    };
    Tally tally_of(std::string_view theme) const;

    /// Adds the position to the spaced practice, once the engine has looked at it.
    void keep_miss(RefutationRequest miss);

private:
    void rate();
    void look_at_next_miss();

    ChessModule& chess_;
    std::optional<LearningRecord> record_;
    std::vector<PuzzleRating> ratings_;
    std::vector<Puzzle> puzzles_;
    std::vector<const ThemeCard*> themes_;
    std::size_t built_in_ = 0;
    int unreadable_ = 0;
    std::deque<RefutationRequest> misses_;
    ui::JobSlot miss_job_{context().jobs};
};

}  // namespace parlor::chess::learn
