#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "base/random.hpp"
#include "wordmonger/rules/figures.hpp"
#include "wordmonger/rules/mode.hpp"
#include "wordmonger/rules/rules.hpp"
#include "wordmonger/rules/tiles/board.hpp"
#include "wordmonger/rules/variant.hpp"

namespace parlor::wordmonger {

struct Bonus {
    /// Empty while the timer waits to pick one.
    std::string word;
    /// How long the word has stood, or the timer has waited.
    int ticks = 0;

    bool operator==(const Bonus&) const = default;
};

/// The chicken, on its way along the top row from left to right.
struct Bird {
    /// How long it has been crossing.
    int ticks = 0;
    /// Where it will lay, while it carries an egg.
    std::optional<int> egg_column;

    bool operator==(const Bird&) const = default;
};

/// A whole run at one moment. Tiles never float, and every open cell is full while the reserve lasts.
struct State {
    /// Never null.
    const Rules* rules = &latest_rules();
    Mode mode = Mode::Classic;
    Variant variant;
    /// Chooses the tiles and their values.
    WordLanguage language = WordLanguage::English;
    std::uint64_t seed = 0;
    /// Every roll but the deal, so that what the player does never changes a level's tiles or gems.
    Random rolls{0};
    int level = 1;
    bool over = false;

    Board board;
    /// The level's letters that have yet to drop in, the next one first.
    std::string reserve;
    TileId next_tile_id = 1;
    /// Whether tiles have changed since the last tick asked what can still be spelt.
    bool board_changed = false;

    /// `run.points` is the score and `run.ticks` the clock.
    Figures run;
    Figures this_level;
    Powers powers;
    /// Long words in a row towards the next hattrick.
    int long_word_streak = 0;

    Bonus bonus;
    /// The countdown, during Rush.
    std::optional<int> rush_ticks_left;
    /// How long the timer that brings bombs has waited. It carries over from level to level.
    int bomb_timer_ticks = 0;
    /// Refused words in a row towards the next lock.
    int refusal_streak = 0;
    /// Slides since the last rocket or the level's start. It stops at `rocket_free_slides`.
    int slides_since_rocket = 0;
    std::optional<Bird> bird;
    /// How long the bird has been away.
    int bird_away_ticks = 0;

    /// A bit for each of a journey board's themed words, set once it has been played.
    int themed_words_played = 0;

    const Tuning& tuning() const { return rules->tuning; }

    /// On the board and in reserve.
    int tiles_left() const { return board.tile_count() + static_cast<int>(reserve.size()); }

    /// The mode whose rules apply. Never a challenge.
    Mode played_as() const { return variant.like.value_or(mode); }
    bool is_relaxed() const { return played_as() == Mode::Relaxed; }
    bool on_journey() const { return variant.terms.has_value(); }

    /// Whether hazards come by chance, and Rush, and whether a bonus word runs out.
    bool under_pressure() const { return !is_relaxed() && !on_journey(); }

    /// Whether a bomb ended the run, rather than its last level.
    bool exploded() const {
        return std::ranges::any_of(
            all_cells, [this](Cell cell) { return board[cell] && board[cell]->burnt_ticks >= fuse_ticks; });
    }

    /// Adds to one count of both the run and the level.
    void count(int Figures::* figure, int amount = 1) {
        run.*figure += amount;
        this_level.*figure += amount;
    }

    bool operator==(const State&) const = default;
};

/// How many tiles a level has in all.
constexpr int level_tile_count(int level) {
    return cell_count + extra_tiles_per_level * level;
}

}  // namespace parlor::wordmonger
