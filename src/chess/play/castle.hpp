#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "chess/engine/human/style.hpp"

namespace parlor::chess {

/// The castle's nine opponents, weakest first. Save one by name, not by number.
enum class Resident { Mouse, Hare, Hedgehog, Badger, Fox, Boar, Heron, Wolf, Owl };

inline constexpr std::array residents{Resident::Mouse,  Resident::Hare, Resident::Hedgehog,
                                      Resident::Badger, Resident::Fox,  Resident::Boar,
                                      Resident::Heron,  Resident::Wolf, Resident::Owl};

human::Manner manner_of(Resident resident);

/// "mouse", "hare" and so on.
std::string_view name(Resident resident);
std::optional<Resident> parse_resident(std::string_view text);

}  // namespace parlor::chess
