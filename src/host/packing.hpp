#pragma once

// Compressed files and archives. Each platform's libraries unpack them.

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string_view>

#include "base/fields.hpp"

namespace parlor {

/// `Other` is one that Parlor does not unpack: xz, 7-Zip or RAR.
PARLOR_ENUM(Packing, None, Gzip, Bzip2, Zstd, Zip, Other)

/// By the first bytes of `seekable`, which is left at its start.
Packing packing_of(std::istream& seekable);

struct UnpackTerms {
    Packing packing = Packing::None;
    /// Chooses the members of an archive by their paths. They are joined with a blank line between.
    std::function<bool(std::string_view path)> wants;
    /// Hears how many bytes have been read and how many have come out, and says whether to go on.
    std::function<bool(std::uint64_t read, std::uint64_t unpacked)> go_on;
    /// If it is there, it gets the bytes as they come out, and no file is made of them.
    std::function<void(std::string_view bytes)> take{};
};

}  // namespace parlor
