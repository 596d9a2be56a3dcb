#pragma once

#include <string>
#include <string_view>

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

/// A tile's letter as it is shown.
inline std::string capital(char letter) {
    return letter == enye ? "Ñ" : std::string{static_cast<char>(letter - 'a' + 'A')};
}

inline std::string capitals(std::string_view letters) {
    std::string shown;
    for (const char letter : letters) {
        shown += capital(letter);
    }
    return shown;
}

}  // namespace parlor::wordmonger
