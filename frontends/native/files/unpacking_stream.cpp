#include "native/files/unpacking_stream.hpp"

#include <cerrno>
#include <stdexcept>
#include <utility>

#include <archive.h>
#include <archive_entry.h>

namespace parlor {

class UnpackingStream::Buffer : public std::streambuf {
public:
    Buffer(std::istream& packed, UnpackTerms terms) : packed_(packed), terms_(std::move(terms)) {}

    const std::string& fault() const { return fault_; }

private:
    static constexpr std::size_t block_bytes = 64U << 10U;

    static la_ssize_t read_packed(archive* reader, void* self, const void** block) {
        Buffer& buffer = *static_cast<Buffer*>(self);
        buffer.packed_.read(buffer.input_.data(), block_bytes);
        if (buffer.packed_.bad()) {
            archive_set_error(reader, EIO, "it cannot be read");
            return -1;
        }
        *block = buffer.input_.data();
        buffer.read_ += static_cast<std::uint64_t>(buffer.packed_.gcount());
        return buffer.packed_.gcount();
    }

    void open() {
        archive_.reset(archive_read_new());
        archive_read_support_filter_gzip(archive_.get());
        archive_read_support_filter_bzip2(archive_.get());
        archive_read_support_filter_zstd(archive_.get());
        archive_read_support_format_zip_streamable(archive_.get());
        archive_read_support_format_raw(archive_.get());
        archive_read_support_format_empty(archive_.get());
        check(archive_read_open(archive_.get(), this, nullptr, read_packed, nullptr));
    }

    /// False at the end.
    bool find_member() {
        archive_entry* entry = nullptr;
        while (check(archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF) {
            if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW || terms_.wants(path_of(entry))) {
                return true;
            }
        }
        return false;
    }

    /// libarchive withholds a name that the locale cannot spell. Such a member is read, so that no game is
    /// lost.
    static const char* path_of(archive_entry* entry) {
        const char* path = archive_entry_pathname(entry);
        path = path != nullptr ? path : archive_entry_pathname_utf8(entry);
        return path != nullptr ? path : "";
    }

    int_type underflow() override {
        if (!archive_) {
            open();
        }
        while (!ended_) {
            if (!in_member_) {
                in_member_ = find_member();
                ended_ = !in_member_;
                if (in_member_ && unpacked_ > 0) {
                    return offer(output_.replace(0, 2, "\n\n"), 2);
                }
            } else if (const auto size = archive_read_data(archive_.get(), output_.data(), block_bytes);
                       size > 0) {
                return offer(output_, size);
            } else {
                check(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
                in_member_ = false;
            }
        }
        return traits_type::eof();
    }

    int_type offer(std::string& bytes, std::ptrdiff_t size) {
        unpacked_ += static_cast<std::uint64_t>(size);
        ended_ = terms_.go_on && !terms_.go_on(read_, unpacked_);
        setg(bytes.data(), bytes.data(), bytes.data() + size);
        return traits_type::to_int_type(bytes.front());
    }

    /// The stream catches what this throws, and is then bad.
    int check(int status) {
        if (status < ARCHIVE_WARN) {
            const char* cause = archive_error_string(archive_.get());
            fault_ = cause != nullptr ? cause : "it ends too soon";
            ended_ = true;
            throw std::runtime_error(fault_);
        }
        return status;
    }

    std::istream& packed_;
    UnpackTerms terms_;
    std::string input_ = std::string(block_bytes, '\0');
    std::string output_ = std::string(block_bytes, '\0');
    std::unique_ptr<archive, int (*)(archive*)> archive_{nullptr, archive_read_free};
    std::uint64_t read_ = 0;
    std::uint64_t unpacked_ = 0;
    bool in_member_ = false;
    bool ended_ = false;
    std::string fault_;
};

UnpackingStream::UnpackingStream(std::istream& packed, UnpackTerms terms)
    : std::istream(nullptr), buffer_(std::make_unique<Buffer>(packed, std::move(terms))) {
    rdbuf(buffer_.get());
}

UnpackingStream::~UnpackingStream() = default;

const std::string& UnpackingStream::fault() const {
    return buffer_->fault();
}

}  // namespace parlor
