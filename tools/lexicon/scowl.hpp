#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlor::wordmonger {

/// Lower-case spellings, each with the size of the smallest list that has it.
using ScowlSizes = std::map<std::string, int, std::less<>>;

/// The entries of SCOWL that have a playable shape, up to size 80, in American and British spellings.
struct Scowl {
    ScowlSizes words;
    /// Names of people and places. They are not playable, but some share a spelling with a word.
    ScowlSizes names;
};

Result<Scowl> read_scowl(const std::filesystem::path& folder);

/// Replaces lower-case accented letters by plain ones. Debian's lists are UTF-8; SCOWL's own are Latin-1.
std::string fold_accents(std::string_view text);

}  // namespace parlor::wordmonger
