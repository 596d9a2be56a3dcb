#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "host/packing.hpp"

namespace parlor::chess {

/// Gives `read` the contents of a file, unpacked if need be, and returns its exit status. `path` is "-" for
/// `in`. A file that cannot be opened, and an `out` that cannot be written, are reported on `err`.
int read_input(const std::string& path, const UnpackTerms& terms,
               const std::function<int(std::istream&)>& read, std::istream& in, std::ostream& out,
               std::ostream& err);

/// Why the stream that `read` was given could not be unpacked. Empty if it could.
std::string unpacking_fault(const std::istream& contents);

}  // namespace parlor::chess
