#pragma once

#include "text/encodings.hpp"

namespace parlor {

/// uchardet and iconv.
const text::Encodings& system_encodings();

/// Whether iconv has an encoding of this name.
bool is_encoding(const std::string& name);

}  // namespace parlor
