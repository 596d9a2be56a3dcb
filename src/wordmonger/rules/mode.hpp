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
    /// One board with a goal.
    Journey,
    /// Played like one of the others, but for no score table, streak or star: a friend's board, or a past
    /// day's.
    Challenge,
};

inline constexpr std::array all_modes{Mode::Classic, Mode::Daily, Mode::Relaxed, Mode::Journey,
                                      Mode::Challenge};

/// In the order of `Mode`, as saves and files spell them.
inline constexpr std::array<std::string_view, all_modes.size()> mode_names{"classic", "daily", "relaxed",
                                                                           "journey", "challenge"};

constexpr std::string_view name(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}

/// The level that completes a run, if any does.
constexpr std::optional<int> last_level(Mode mode) {
    if (mode == Mode::Daily || mode == Mode::Relaxed) {
        return mode == Mode::Daily ? 3 : 5;
    }
    return std::nullopt;
}

}  // namespace parlor::wordmonger
