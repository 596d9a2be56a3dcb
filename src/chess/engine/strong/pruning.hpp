#pragma once

// The margins for pruning, reductions and extensions. Depths are in plies.

#include <algorithm>
#include <array>
#include <bit>

namespace parlor::chess::strong::pruning {

/// The aspiration window first reaches this far to either side of the last depth's value.
inline constexpr int aspiration_margin = 14;
inline constexpr int aspiration_from_depth = 4;

/// Reverse futility pruning: a position this far above beta is not searched.
inline constexpr int standing_to_depth = 8;
constexpr int standing_margin(int depth, bool improving) {
    return 70 * depth - (improving ? 55 : 0);
}

/// Razoring: in a position this far below alpha, only captures are tried.
inline constexpr int razor_to_depth = 3;
constexpr int razor_margin(int depth) {
    return 270 * depth;
}

inline constexpr int pass_from_depth = 3;
constexpr int pass_reduction(int depth, int lead) {
    return 4 + depth / 3 + std::min(lead / 200, 3);
}

/// Internal iterative reduction: with no hash move, a node is searched one ply less.
inline constexpr int unguided_from_depth = 4;

/// Late move pruning: quiet moves after this many are not tried.
constexpr int late_move_count(int depth, bool improving) {
    return 2 + (3 + depth * depth) / (improving ? 1 : 2);
}
/// At the end of a line, only recaptures and promotions are tried after this many captures.
inline constexpr int late_capture_count = 2;
/// There, a position this far below alpha tries only captures that win material.
inline constexpr int even_exchange_margin = 90;

/// Futility pruning: a quiet move is not expected to gain more than this.
inline constexpr int futility_to_depth = 7;
constexpr int futility_margin(int depth) {
    return 100 + 85 * depth;
}
/// Nor is a capture expected to gain more than this.
inline constexpr int futile_capture_to_depth = 4;
constexpr int futile_capture_margin(int depth, int victim) {
    return 100 + 100 * depth + 5 * victim / 4;
}

/// A quiet move with a worse history than this is not tried.
inline constexpr int history_to_depth = 4;
constexpr int history_floor(int depth) {
    return -4000 * depth;
}

/// A move that loses more than this in an exchange is not tried.
constexpr int exchange_floor(int depth, bool quiet) {
    return quiet ? -30 * depth * depth : -95 * depth;
}

/// A check is tried whatever it costs, since it may lead to mate.
inline constexpr int sacrifice_from_depth = 3;

/// Singular extension: the hash move is searched deeper if all others fall this far short of it.
inline constexpr int singular_from_depth = 5;
inline constexpr int singular_depth_slack = 3;
constexpr int singular_margin(int depth) {
    return 3 * depth / 2;
}
inline constexpr int double_extension_margin = 20;

/// A reduced move that beats the best so far by this much is searched again a ply deeper than usual.
inline constexpr int surprise_margin = 55;

/// Reductions are added up in these fractions of a ply.
inline constexpr int one_ply = 1024;
inline constexpr int history_per_fraction = 12;
/// For a quiet move where the hash move is a capture.
inline constexpr int behind_capture_reduction = 800;
/// For a move after more than so many of its fellows were refuted.
inline constexpr int many_cutoffs = 3;
inline constexpr int often_refuted_reduction = 700;
/// A move that is reduced by so many plies gets one back if it gains by the evaluation.
inline constexpr int pardon_from_reduction = 3;
/// One that is reduced by so many, and costs this much by the evaluation, loses another.
inline constexpr int bad_move_from_reduction = 2;
inline constexpr int bad_move_margin = 100;

/// A piecewise linear 64 * log2. Integer arithmetic keeps the search the same on every platform.
constexpr int scaled_log(int number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return 64 * whole + ((64 * number) >> whole) - 64;
}

constexpr int late_move_reduction(int depth, int move_number, bool quiet) {
    const int product = scaled_log(depth) * scaled_log(move_number);
    return quiet ? 1000 + product / 17 : 100 + product / 26;
}

constexpr int history_reward(int depth) {
    return std::min(360 * depth - 180, 2200);
}

}  // namespace parlor::chess::strong::pruning
