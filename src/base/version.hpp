#pragma once

#include <string_view>

namespace parlor {

/// The product's version, such as "1.2.0".
std::string_view version();

}  // namespace parlor
