#include "host/packing.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <string>
#include <utility>

namespace parlor {

Packing packing_of(std::istream& seekable) {
    constexpr std::array<std::pair<std::string_view, Packing>, 10> signatures{{
        {"\x1F\x8B", Packing::Gzip},
        {"BZh", Packing::Bzip2},
        {"\x28\xB5\x2F\xFD", Packing::Zstd},
        {"P*M\x18", Packing::Zstd},  // the frame to skip that pzstd starts with
        {"PK\x03\x04", Packing::Zip},
        {"PK\x05\x06", Packing::Zip},
        {"PK\x07\x08", Packing::Zip},
        {"\3757zXZ", Packing::Other},
        {"7z\xBC\xAF", Packing::Other},
        {"Rar!\x1A", Packing::Other},
    }};
    constexpr int longest_signature = 5;
    std::string start(longest_signature, '\0');
    seekable.read(start.data(), longest_signature);
    seekable.clear();
    seekable.seekg(0);
    const auto found =
        std::ranges::find_if(signatures, [&](const auto& each) { return start.starts_with(each.first); });
    return found == signatures.end() ? Packing::None : found->second;
}

}  // namespace parlor
