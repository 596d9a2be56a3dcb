#include "native/jobs/disk_files.hpp"

#include <fstream>

namespace parlor {

File DiskFiles::file_at(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t bytes = file_size(path, error);
    return {.name = path.filename().string(), .handle = path.string(), .bytes = error ? 0 : bytes};
}

std::unique_ptr<std::istream> DiskFiles::open_handle(const std::string& handle) const {
    auto stream = std::make_unique<std::ifstream>();
    // Opening a pipe would block, and a folder opens but cannot be read.
    if (std::error_code error; std::filesystem::is_regular_file(handle, error)) {
        stream->open(handle, std::ios::binary);
    } else {
        stream->setstate(std::ios::failbit);
    }
    return stream;
}

}  // namespace parlor
