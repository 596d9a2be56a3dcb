#pragma once

#include <string>

namespace parlor::wordmonger {

/// A tile's letter, from `a` to `z`, as it is shown.
inline std::string capital(char letter) {
    return {static_cast<char>(letter - 'a' + 'A')};
}

}  // namespace parlor::wordmonger
