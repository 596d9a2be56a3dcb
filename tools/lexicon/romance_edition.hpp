#pragma once

#include <filesystem>

#include "tools/lexicon/compiled_words.hpp"

namespace parlor::wordmonger {

/// The Spanish or French words, from the lists in `folder`. docs/development/lexicon.md describes the files.
Result<CompiledWords> compile_romance(const std::filesystem::path& folder, WordLanguage language);

}  // namespace parlor::wordmonger
