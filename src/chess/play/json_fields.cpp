#include "chess/play/json_fields.hpp"

namespace parlor::chess::fields {

Timestamp time_in(const Field& field) {
    constexpr std::chrono::seconds latest_time = std::chrono::years(8000);
    return Timestamp(std::chrono::seconds(field.bits(latest_time.count())));
}

Level level_in(const Field& field) {
    const auto level = parse_level(field.text());
    field.expect(level && std::ranges::count(opponent_levels, *level) > 0, "a level to play against");
    return *level;
}

}  // namespace parlor::chess::fields
