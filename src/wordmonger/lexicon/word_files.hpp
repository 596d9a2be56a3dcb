#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The files that the builder makes, such as "es-2.lexicon" and "es-2.dictionary".
namespace parlor::wordmonger {

/// Constant data inside the program, or nothing. The desktop has every file, and the browser only the latest
/// English lexicon. The builder generates this function's definition.
std::span<const std::uint8_t> built_in_word_file(std::string_view name);

}  // namespace parlor::wordmonger
