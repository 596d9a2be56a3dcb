#pragma once

#include <array>
#include <fstream>
#include <iterator>
#include <string>

namespace parlor::chess::test {

inline constexpr std::array packed_names{"games.pgn.gz", "games.pgn.bz2", "games.pgn.zst", "games.zip"};

inline std::string packed_path(const std::string& name) {
    return PARLOR_PACKED "/" + name;
}

inline std::string packed_bytes(const std::string& name) {
    std::ifstream in(packed_path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

}  // namespace parlor::chess::test
