#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include "base/result.hpp"

namespace parlor::data::cli {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

// These two change nothing, and so may run while Parlor is open.
Result<void> check_data(const std::filesystem::path& folder, const Streams& streams);
Result<void> export_data(const std::filesystem::path& folder, const Streams& streams);

/// `file` is "-" for standard input. All of the import is written, or none.
Result<void> import_data(const std::filesystem::path& folder, const std::string& file,
                         const Streams& streams);

}  // namespace parlor::data::cli
