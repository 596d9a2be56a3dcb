#include "cli/chess/input_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <system_error>

#include "base/exit_status.hpp"
#include "base/result.hpp"
#include "native/files/unpacking_stream.hpp"

namespace parlor::chess {
namespace {

using Reading = std::function<int(std::istream&)>;

Result<int> read_any_packing(std::istream& in, const UnpackTerms& terms, const Reading& read) {
    // A plain file is read directly, so that its size is known. A pipe cannot be looked into first.
    const auto packing = in.tellg() == 0 ? std::optional(packing_of(in)) : std::nullopt;
    if (packing == Packing::None) {
        return read(in);
    }
    if (packing == Packing::Other) {
        return fail("it is packed with xz, 7-Zip or RAR; unpack it first");
    }
    UnpackingStream unpacked(in, terms);
    return read(unpacked);
}

Result<int> read_named(const std::string& path, const UnpackTerms& terms, const Reading& read) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        return fail("it is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail("{}", std::generic_category().message(errno));
    }
    return read_any_packing(file, terms, read);
}

}  // namespace

int read_input(const std::string& path, const UnpackTerms& terms, const Reading& read, std::istream& in,
               std::ostream& out, std::ostream& err) {
    const Result<int> status =
        path == "-" ? read_any_packing(in, terms, read) : read_named(path, terms, read);
    if (!status) {
        err << fmt::format("parlor-chess: cannot open {}: {}\n", path, status.error().message);
        return exit_bad_input;
    }
    if (!out.flush()) {
        err << "parlor-chess: the output cannot be written\n";
        return exit_bad_input;
    }
    return *status;
}

std::string unpacking_fault(const std::istream& contents) {
    const auto* unpacked = dynamic_cast<const UnpackingStream*>(&contents);
    return unpacked != nullptr ? unpacked->fault() : "";
}

}  // namespace parlor::chess
