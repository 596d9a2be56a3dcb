#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <string>
#include <utility>

namespace parlor {

/// A stream that can seek, over bytes that are fetched a piece at a time.
class PieceStream : public std::istream {
public:
    /// Gives some of the bytes from `offset` on. If it throws, the stream goes bad.
    using Fetch = std::function<std::string(std::int64_t offset)>;

    PieceStream(std::int64_t size, Fetch fetch) : std::istream(nullptr), buffer_(size, std::move(fetch)) {
        rdbuf(&buffer_);
    }

private:
    class Buffer : public std::streambuf {
    public:
        Buffer(off_type size, Fetch fetch) : size_(size), fetch_(std::move(fetch)) {}

    private:
        int_type underflow() override {
            const off_type start = position();
            if (start >= size_) {
                return traits_type::eof();
            }
            piece_ = fetch_(start);
            piece_start_ = start;
            setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
            return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
        }

        pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
            if (from != std::ios::beg) {
                offset += from == std::ios::end ? size_ : position();
            }
            return seekpos(offset, mode);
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

        off_type size_;
        Fetch fetch_;
        std::string piece_;
        off_type piece_start_ = 0;
    };

    Buffer buffer_;
};

}  // namespace parlor
