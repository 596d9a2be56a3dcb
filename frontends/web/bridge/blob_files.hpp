#pragma once

#include <emscripten/val.h>

#include "host/file.hpp"

namespace parlor::web {

/// Reads the files that the player has picked or dropped, a piece at a time.
class BlobFiles : public FileReader, private text::Encodings {
public:
    /// `calls` is a `FileCalls`.
    explicit BlobFiles(emscripten::val calls) : calls_(std::move(calls)) {}

    Unpacked unpack(const File& file, const UnpackTerms& terms) const override;
    const text::Encodings& encodings() const override { return *this; }

private:
    std::string detect(std::string_view sample) const override;
    std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) const override;
    std::unique_ptr<std::istream> open_handle(const std::string& handle) const override;

    emscripten::val calls_;
};

}  // namespace parlor::web
