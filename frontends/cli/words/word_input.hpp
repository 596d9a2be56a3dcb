#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace parlor::wordmonger::cli {

/// Passes each of `arguments` to `handle` in lower case. With no arguments, or for `-`, it passes each
/// line of `in` that is not blank, without its byte-order mark, line ending or surrounding space.
/// Fails on input that is not text, such as UTF-16.
Result<void> for_each_input_word(const std::vector<std::string>& arguments, std::istream& in,
                                 const std::function<void(const std::string& word)>& handle);

}  // namespace parlor::wordmonger::cli
