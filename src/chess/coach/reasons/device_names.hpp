#pragma once

#include <optional>
#include <string_view>

#include "chess/tactics/idea.hpp"
#include "chess/tactics/theme.hpp"

namespace parlor::chess::coach {

/// Everything that the coach calls a device. The sentences are still to be translated.
struct DeviceNames {
    /// For other programs, where the device was allowed.
    std::string_view motif;
    /// What a move does. {0} and {1} are the idea's pieces, and {2} is its square.
    std::string_view deed;
    std::string_view hint;
    /// Only a device that wins material has one.
    std::optional<tactics::Theme> theme{};
};

DeviceNames names_of(tactics::Device device);

}  // namespace parlor::chess::coach
