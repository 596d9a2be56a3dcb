#pragma once

// HTML's character references, which text copied from a page's source is full of.

#include <cstddef>
#include <optional>
#include <string_view>

#include "chess/pgn/encoding.hpp"

namespace parlor::chess::pgn {

inline constexpr std::size_t longest_entity = 10;

/// What the "&quot;", "&#34;" or "&#x22;" at the start of `text` stands for.
std::optional<Decoded> read_entity(std::string_view text);

}  // namespace parlor::chess::pgn
