#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace parlor::wordmonger {

/// The contents of files, by name.
using WordFiles = std::map<std::string, std::vector<std::uint8_t>>;

/// C++ source that defines `built_in_word_file` to give `files`. They are written as string literals, which
/// compile many times faster than lists of numbers.
std::string embed_as_source(const WordFiles& files);

}  // namespace parlor::wordmonger
