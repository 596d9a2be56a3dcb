#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor::fuzz {

inline void require(bool kept, std::string_view promise, std::string_view evidence = {}) {
    if (!kept) {
        throw std::logic_error("broken promise: " + std::string(promise) + "\n" + std::string(evidence));
    }
}

/// A refusal must say something, on one line. Always false, as the input was not accepted.
inline bool refused(std::string_view message) {
    require(!message.empty() && message.find('\n') == std::string_view::npos, "a refusal is one line",
            message);
    return false;
}

/// Removes from `text` all up to the first `separator`, or all of it, and returns that part.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

}  // namespace parlor::fuzz
