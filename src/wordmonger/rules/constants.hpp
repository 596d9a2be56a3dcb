#pragma once

// The numbers that all versions of the rules share. Released replays depend on them, so to change one, first
// move it into `Tuning`.

namespace parlor::wordmonger {

inline constexpr int ticks_per_second = 50;

inline constexpr int board_size = 7;
inline constexpr int cell_count = board_size * board_size;
inline constexpr int extra_tiles_per_level = 7;
inline constexpr int shuffles_per_set = 3;
inline constexpr int gems_per_level = 12;
inline constexpr int highest_multiplier = 4;

inline constexpr int bonus_word_factor = 4;
inline constexpr int hattrick_factor = 2;
inline constexpr int hattrick_words = 3;
inline constexpr int hattrick_letters = 5;
inline constexpr int cleared_board_points = 1000;

/// A level younger than this cannot end or go into Rush.
inline constexpr int level_gate_ticks = 15 * ticks_per_second;
/// With this many tiles or fewer, the possible words are counted.
inline constexpr int endgame_tiles = 20;
/// Fewer possible words than this start Rush.
inline constexpr int rush_words = 800;
inline constexpr int rush_ticks = 30 * ticks_per_second;

inline constexpr int most_bombs = 4;
/// No bomb is lit in a level younger than this.
inline constexpr int bomb_grace_ticks = 20 * ticks_per_second;
inline constexpr int bomb_warning_ticks = 18 * ticks_per_second;
inline constexpr int fuse_ticks = 30 * ticks_per_second;
/// A bomb must be answerable with a word no more obscure than this.
inline constexpr int bomb_answer_scowl_size = 50;

/// This many slides bring no rocket; each one after them may.
inline constexpr int rocket_free_slides = 7;
inline constexpr int rocket_percent = 20;

/// A bird brings an egg `egg_times` in `egg_out_of`.
inline constexpr int egg_times = 4;
inline constexpr int egg_out_of = 7;

}  // namespace parlor::wordmonger
