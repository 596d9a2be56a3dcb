#include "web/bridge/blob_files.hpp"

#include <istream>
#include <stdexcept>

namespace parlor::web {
namespace {

constexpr int piece_bytes = 1 << 20;

class BlobBuffer : public std::streambuf {
public:
    BlobBuffer(emscripten::val calls, std::string handle)
        : calls_(std::move(calls)),
          handle_(std::move(handle)),
          size_(static_cast<off_type>(calls_.call<double>("size", handle_))) {}

    bool is_open() const { return size_ >= 0; }

private:
    int_type underflow() override {
        const off_type start = position();
        if (start >= size_) {
            return traits_type::eof();
        }
        const auto bytes =
            calls_.call<emscripten::val>("read", handle_, static_cast<double>(start), piece_bytes);
        if (bytes.isNull()) {
            // The stream catches this, and is then bad.
            throw std::runtime_error("the file can no longer be read");
        }
        piece_ = bytes.as<std::string>();
        piece_start_ = start;
        setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
        return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
    }

    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
        return seekpos(offset + (from == std::ios::beg   ? 0
                                 : from == std::ios::end ? size_
                                                         : position()),
                       mode);
    }

    pos_type seekpos(pos_type target, std::ios::openmode /*mode*/) override {
        if (target < 0) {
            return off_type(-1);
        }
        if (target != position()) {
            piece_start_ = target;
            setg(nullptr, nullptr, nullptr);
        }
        return target;
    }

    off_type position() const { return piece_start_ + (gptr() - eback()); }

    emscripten::val calls_;
    std::string handle_;
    off_type size_;
    std::string piece_;
    off_type piece_start_ = 0;
};

class BlobStream : public std::istream {
public:
    BlobStream(const emscripten::val& calls, const std::string& handle)
        : std::istream(nullptr), buffer_(calls, handle) {
        rdbuf(&buffer_);
        if (!buffer_.is_open()) {
            setstate(failbit);
        }
    }

private:
    BlobBuffer buffer_;
};

}  // namespace

std::unique_ptr<std::istream> BlobFiles::open_handle(const std::string& handle) const {
    return std::make_unique<BlobStream>(calls_, handle);
}

}  // namespace parlor::web
