#pragma once

#include <filesystem>

#include "host/file.hpp"

namespace parlor {

/// Reads files whose handles are paths.
class DiskFiles : public FileReader {
public:
    static File file_at(const std::filesystem::path& path);

private:
    std::unique_ptr<std::istream> open_handle(const std::string& handle) const override;
};

}  // namespace parlor
