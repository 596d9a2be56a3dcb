#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// Constant data that the desktop has inside the program, and that the browser downloads when it is needed.
namespace parlor {

/// Gives a file that has been fetched, and keeps it for good. Otherwise it asks for it, and gives nothing.
using FileFetcher = std::span<const std::uint8_t> (*)(std::string_view name);

void fetch_files_with(FileFetcher fetcher);

/// Nothing until it has come, and nothing where there is no fetcher.
std::span<const std::uint8_t> fetched_file(std::string_view name);

inline std::string_view fetched_text(std::string_view name) {
    const auto bytes = fetched_file(name);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The bytes of a file that is inside the program as a string literal.
inline std::span<const std::uint8_t> bytes_of_literal(std::string_view literal) {
    return {reinterpret_cast<const std::uint8_t*>(literal.data()), literal.size()};
}

}  // namespace parlor
