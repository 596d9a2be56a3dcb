#pragma once

// Keeps people's text from reordering the text around it.

#include <string>
#include <string_view>

namespace parlor::text {

/// Without control characters, line separators, and the marks that override the direction of writing.
std::string printable(std::string_view text);

/// If `text` has right-to-left letters, it is put between the marks that isolate it, once.
std::string isolated(std::string_view text);

/// Text from a file, fit to show beside other text.
inline std::string shown_as_written(std::string_view text) {
    return isolated(printable(text));
}

}  // namespace parlor::text
