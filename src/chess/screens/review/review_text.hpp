#pragma once

// A review in words. Where there is a `player`, the other side is the computer.

#include <optional>
#include <string>

#include "chess/coach/people.hpp"
#include "chess/coach/summary.hpp"
#include "chess/play/match.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/review/review_views.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

MoveGrade grade_of(const coach::MoveReview& move);

/// "+0.4", or "#−2" when Black mates in two. Empty once there is mate on the board.
std::string score_text(const text::Translator& text, const coach::Evaluation& evaluation);

/// "you: 1 mistake, 2 blunders"
std::string mistakes_text(const text::Translator& text, const coach::Review& review, Color side,
                          std::optional<Color> player);

/// "played like 1400, give or take 250"
std::string played_like_text(const text::Translator& text, coach::PlayedRating played);

/// "64%", or a dash.
std::string accuracy_text(const text::Translator& text, std::optional<double> accuracy);

/// "opening", "middle" or "endgame".
std::string phase_text(const text::Translator& text, coach::Phase phase);

/// A bad move is held against what people of `rating` would play.
CoachRemark remark_on(const text::Translator& text, const Position& before, const coach::MoveReview& move,
                      const std::optional<coach::People>& people, int rating);

/// Adds an arrow for the reply that punishes a bad move, if `why` names one, and frames its targets.
void add_punishment_arrow(BoardLook& look, const coach::Explanation& why);

/// The badge, the frames and the one arrow that go with the remark on a move.
BoardLook verdict_look(const coach::MoveReview& move);

}  // namespace parlor::chess
