#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace parlor::wordmonger {

enum class Mode {
    /// Goes on until a bomb ends it.
    Classic,
    /// The classic rules, for three levels.
    Daily,
    /// Five levels with no hazard and no clock.
    Relaxed,
};

/// In the order of `Mode`, as saves and files spell them.
inline constexpr std::array<std::string_view, 3> mode_names{"classic", "daily", "relaxed"};

constexpr std::string_view name(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}

/// The level that completes a run, if any does.
constexpr std::optional<int> last_level(Mode mode) {
    if (mode == Mode::Classic) {
        return std::nullopt;
    }
    return mode == Mode::Daily ? 3 : 5;
}

}  // namespace parlor::wordmonger
