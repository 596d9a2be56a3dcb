#pragma once

#include <array>
#include <string_view>

#include "chess/saves/career.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

struct MedalLook {
    std::string_view name;  ///< to be translated
    std::string_view art;
};

constexpr MedalLook look_of(Medal medal) {
    constexpr std::array<MedalLook, 4> looks{{
        {text::mark("not yet won"), "chess/trophy-none"},
        {text::mark("bronze"), "chess/trophy-bronze"},
        {text::mark("silver"), "chess/trophy-silver"},
        {text::mark("gold"), "chess/trophy-gold"},
    }};
    return looks[static_cast<std::size_t>(medal)];
}

}  // namespace parlor::chess
