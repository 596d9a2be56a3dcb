#pragma once

// What the human model adds to a review: how natural the moves were, and whose play they resemble.

#include <optional>
#include <span>

#include "chess/coach/analyst.hpp"
#include "chess/coach/review.hpp"
#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess::coach {

/// For the move at `ply`, given the analyses before and after it. Nothing if there was no choice. An easier
/// move is confirmed by a search of `nodes`.
std::optional<People> ask_people(const Game& game, std::size_t ply, const Analysis& before,
                                 const Evaluation& after, Analyst& analyst, std::uint64_t nodes);

/// The nearest rating that the coach speaks of: a multiple of 50, among those that the model has learnt from.
int within_learnt(int rating);

/// From 0 to 1.
double chance_at(const Popularity& popularity, int rating);

/// From 0 to 1: how often a middling player would find the best move. One that is not known counts as plain
/// to see.
double findability(const Analysis& analysis);

struct PlayedRating {
    int rating;
    /// The standard deviation.
    int doubt;
};

/// The rating of the people whose moves those of `side` are most like. Nothing if it made too few to tell.
/// `analyses` has one for each position of a game in which `first_mover` began.
std::optional<PlayedRating> played_rating(std::span<const Analysis> analyses, Color first_mover, Color side);

/// The rating at which to judge the moves of `side`: the one in the game's tags, or else the one that it
/// played like, or else a middling one.
int rating_for(const PgnGame& game, const Review& review, Color side);

}  // namespace parlor::chess::coach
