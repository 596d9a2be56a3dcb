#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "host/file.hpp"

namespace parlor {

/// Reads files whose handles are paths.
class DiskFiles : public FileReader {
public:
    explicit DiskFiles(std::filesystem::path shelf = {}) : shelf_(std::move(shelf)) {}

    static File file_at(const std::filesystem::path& path);

    Unpacked unpack(const File& file, const UnpackTerms& terms) const override;
    const text::Encodings& encodings() const override;

private:
    class Scratch;

    std::unique_ptr<std::istream> open_handle(const std::string& handle) const override;

    std::filesystem::path shelf_;
    mutable std::mutex mutex_;
    /// What was unpacked last.
    mutable std::shared_ptr<Scratch> scratch_;
};

}  // namespace parlor
