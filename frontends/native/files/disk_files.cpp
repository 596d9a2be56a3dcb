#include "native/files/disk_files.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "base/piece_stream.hpp"
#include "host/shelved_file.hpp"
#include "native/files/system_encodings.hpp"
#include "native/files/unpacking_stream.hpp"

namespace parlor {
namespace {

/// No path is like it.
constexpr std::string_view scratch_handle{"\0unpacked", 9};
constexpr std::size_t scratch_piece_bytes = 64U << 10U;

}  // namespace

/// A temporary file with no name, so that even a crash leaves nothing behind. It is written, and then read.
class DiskFiles::Scratch {
public:
    Scratch() { require(file_ != nullptr); }

    std::int64_t size() const { return size_; }

    void append(std::string_view bytes) {
        require(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
                std::fflush(file_.get()) == 0);
        size_ += std::ssize(bytes);
    }

    std::string piece_at(std::int64_t offset) {
        const std::scoped_lock lock(mutex_);
        require(std::fseek(file_.get(), offset, SEEK_SET) == 0);
        std::string piece(scratch_piece_bytes, '\0');
        piece.resize(std::fread(piece.data(), 1, piece.size(), file_.get()));
        require(std::ferror(file_.get()) == 0);
        return piece;
    }

private:
    static void require(bool done) {
        if (!done) {
            throw std::system_error(errno, std::generic_category(),
                                    "a temporary file is needed to unpack it");
        }
    }

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
    std::int64_t size_ = 0;
    std::mutex mutex_;
};

Unpacked DiskFiles::unpack(const File& file, const UnpackTerms& terms) const {
    const auto scratch = std::make_shared<Scratch>();
    {
        // Not at the end, where a job that was cancelled could take the place of a later one's.
        const std::scoped_lock lock(mutex_);
        scratch_ = scratch;
    }
    const auto packed = open(file);
    UnpackingStream in(*packed, terms);
    std::string piece(scratch_piece_bytes, '\0');
    while (in.peek() != EOF) {
        const std::string_view bytes(piece.data(),
                                     static_cast<std::size_t>(in.readsome(piece.data(), std::ssize(piece))));
        if (terms.take) {
            terms.take(bytes);
        } else {
            scratch->append(bytes);
        }
    }
    return {{.name = file.name,
             .handle = std::string(scratch_handle),
             .bytes = static_cast<std::uint64_t>(scratch->size())},
            in.fault()};
}

const text::Encodings& DiskFiles::encodings() const {
    return system_encodings();
}

File DiskFiles::file_at(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t bytes = file_size(path, error);
    return {.name = path.filename().string(), .handle = path.string(), .bytes = error ? 0 : bytes};
}

std::unique_ptr<std::istream> DiskFiles::open_handle(const std::string& handle) const {
    if (const std::scoped_lock lock(mutex_); handle == scratch_handle && scratch_) {
        return std::make_unique<PieceStream>(scratch_->size(), [scratch = scratch_](std::int64_t offset) {
            return scratch->piece_at(offset);
        });
    }
    const std::filesystem::path path = handle.starts_with(shelf_handle_prefix) && !shelf_.empty()
                                           ? shelf_ / handle.substr(shelf_handle_prefix.size())
                                           : std::filesystem::path(handle);
    auto stream = std::make_unique<std::ifstream>();
    // Opening a pipe would block, and a folder opens but cannot be read.
    if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
        stream->open(path, std::ios::binary);
    } else {
        stream->setstate(std::ios::failbit);
    }
    return stream;
}

}  // namespace parlor
