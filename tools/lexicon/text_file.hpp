#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlor::wordmonger {

Result<std::string> read_text_file(const std::filesystem::path& path);

/// Removes the first line from `text` and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);

/// Removes the first blank-separated field from `line` and returns it; empty when none is left.
std::string_view take_field(std::string_view& line);

}  // namespace parlor::wordmonger
