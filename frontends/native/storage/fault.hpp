#pragma once

#include <cstdint>
#include <string>
#include <system_error>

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
        /// Another program has claimed the folder.
        InUse,
        Other,
    };

    Kind kind = Kind::Other;
    std::string detail;
};

/// For a file operation that failed.
inline Fault fault_of(std::error_code error) {
    const bool full = error == std::errc::no_space_on_device || error == std::errc::file_too_large;
    return {full ? Fault::Kind::DiskFull : Fault::Kind::ReadOnly, error.message()};
}

template <class T = void>
using Attempt = Result<T, Fault>;

}  // namespace parlor::storage
