#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The files that the builder makes, such as "es-2.lexicon" and "es-2.dictionary".
namespace parlor::wordmonger {

/// Constant data inside the program, or nothing. The desktop has every file, and the browser only the latest
/// English lexicon. The builder generates this function's definition.
std::span<const std::uint8_t> built_in_word_file(std::string_view name);

/// Gives a file that has been fetched, and keeps it for good. Otherwise it asks for it, and gives nothing.
using WordFileFetcher = std::span<const std::uint8_t> (*)(std::string_view name);

/// Sets where the files that are not built in come from.
void fetch_word_files_with(WordFileFetcher fetcher);

}  // namespace parlor::wordmonger
