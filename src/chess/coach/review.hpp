#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <vector>

#include "chess/coach/analysis.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/reasons/explanation.hpp"
#include "chess/coach/reasons/praise.hpp"

namespace parlor::chess::coach {

/// `Leaves` is the first move that the opening book does not have.
enum class BookStatus { Outside, Follows, Leaves };

struct MoveReview {
    Color mover = Color::White;
    Move played{};
    Move best{};  ///< `played`, unless there was a better move
    MoveVerdict verdict = MoveVerdict::Ok;
    std::optional<Explanation> why{};  ///< for every verdict but `Ok`
    std::optional<Praise> praise{};
    BookStatus book = BookStatus::Outside;

    bool is_unsure() const { return why && why->is_unsure; }
    /// Or a blunder.
    bool is_sure_mistake() const { return verdict >= MoveVerdict::Mistake && !is_unsure(); }

    bool operator==(const MoveReview&) const = default;
};

struct Review {
    /// As `Game::positions`: move `n` leads from `positions[n]`, whose line is the better play, to
    /// `positions[n + 1]`.
    std::vector<Analysis> positions;
    std::vector<MoveReview> moves;
    /// By `index(Color)`, from 0 to 100; nothing for a side that made no move.
    std::array<std::optional<double>, colors.size()> accuracy;

    int count(Color side, MoveVerdict verdict) const;

    bool operator==(const Review&) const = default;
};

/// Analyses and judges a game; nothing once another thread has set `stop`. It blocks for some seconds, and
/// the same game and `effort.nodes` always give the same review.
std::optional<Review> review_game(const Game& game, const Effort& effort, const std::atomic<bool>& stop,
                                  const Progress& progress = {});

/// The review that follows from an analysis of each of `game.positions()`. It searches nothing.
Review review_from(const Game& game, std::vector<Analysis> positions);

}  // namespace parlor::chess::coach
