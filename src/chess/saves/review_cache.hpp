#pragma once

// The latest reviews, so that a game opens at once the second time.

#include <cstddef>
#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "chess/coach/review.hpp"
#include "store/store.hpp"

namespace parlor::chess::coach {

inline constexpr std::size_t cached_reviews = 30;

/// Whether a stored review can be read.
Result<void> check_review(std::string_view text);

/// Nothing if no review of exactly these moves is kept, or if it cannot be read.
std::optional<Review> load_review(const storage::Store& store, const Game& game);

/// Drops the oldest review once there are more than `cached_reviews`.
void save_review(storage::Store& store, const Game& game, const Review& review);

}  // namespace parlor::chess::coach
