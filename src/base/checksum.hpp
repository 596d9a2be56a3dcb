#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace parlor {

/// 64-bit FNV-1a of the parts, one after another. It detects accidental damage, not tampering.
constexpr std::uint64_t checksum(std::initializer_list<std::string_view> parts) {
    std::uint64_t hash = 0xCBF29CE484222325ULL;
    for (const std::string_view part : parts) {
        for (const char byte : part) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
        }
    }
    return hash;
}

}  // namespace parlor
