#pragma once

#include <span>

#include "screens/block_views.hpp"
#include "screens/context.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger {

/// Word power over time, on a scale of whole numbers. Once there are too many readings to draw, neighbours
/// are averaged.
ui::ChartBlock power_chart(std::span<const PowerReading> readings, const ui::Context& context);

}  // namespace parlor::wordmonger
