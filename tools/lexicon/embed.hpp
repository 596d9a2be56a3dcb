#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace parlor::wordmonger {

/// C++ source that defines `std::span<const std::uint8_t> function_name()`, which returns `bytes`.
/// They are written as a string literal, which compiles many times faster than a list of numbers.
std::string embed_as_source(std::span<const std::uint8_t> bytes, std::string_view function_name);

}  // namespace parlor::wordmonger
