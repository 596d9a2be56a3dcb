#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/pack.hpp"

// The syntax that the project's lists share.
namespace parlor::wordmonger {

/// Passes each line that is not blank, without any comment from `#`. An error gains the file and the line.
Result<void> for_each_list_line(const std::filesystem::path& path,
                                const std::function<Result<void>(std::string_view line)>& handle);

/// Adds the blank-separated fields of a file to `fields`.
Result<void> read_fields(const std::filesystem::path& path, WordSet& fields);

/// Removes the first field of `line`, which must be a number from `low` to `high`. `noun` says what it is.
Result<int> take_number(std::string_view& line, std::string_view noun, int low, int high);

/// A line `base,form... part gloss`, perhaps followed by `| part gloss`.
struct ListedDefinition {
    /// The base comes first.
    std::vector<std::string> forms;
    std::vector<Meaning> meanings;
};

Result<ListedDefinition> parse_definition(std::string_view line);

}  // namespace parlor::wordmonger
