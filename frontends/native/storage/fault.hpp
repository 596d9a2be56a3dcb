#pragma once

#include <cstdint>
#include <string>

#include "base/result.hpp"

namespace parlor::storage {

/// Why the database could not be read or written.
struct Fault {
    enum class Kind : std::uint8_t {
        DiskFull,
        ReadOnly,
        Damaged,
        NewerVersion,
        /// The file holds saves that could not be loaded, and that writing would overwrite.
        Unread,
        Other,
    };

    Kind kind = Kind::Other;
    std::string detail;
};

template <class T = void>
using Attempt = Result<T, Fault>;

}  // namespace parlor::storage
