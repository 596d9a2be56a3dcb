#pragma once

#include <istream>
#include <memory>
#include <string>

#include "host/packing.hpp"

namespace parlor {

/// What a packed stream holds, unpacked by libarchive as it is read. One that is not packed comes as it is.
/// It goes bad where the packed stream is damaged.
class UnpackingStream : public std::istream {
public:
    /// `packed` must outlive it. The packing is told from the bytes, whatever `terms` say.
    UnpackingStream(std::istream& packed, UnpackTerms terms);
    UnpackingStream(const UnpackingStream&) = delete;
    UnpackingStream& operator=(const UnpackingStream&) = delete;
    ~UnpackingStream() override;

    /// Why it went bad, if it has.
    const std::string& fault() const;

private:
    class Buffer;
    std::unique_ptr<Buffer> buffer_;
};

}  // namespace parlor
