#pragma once

#include <emscripten/val.h>

#include "host/file.hpp"

namespace parlor::web {

/// Reads the files that the player has picked or dropped, a piece at a time.
class BlobFiles : public FileReader {
public:
    /// `calls` is a `FileCalls`.
    explicit BlobFiles(emscripten::val calls) : calls_(std::move(calls)) {}

private:
    std::unique_ptr<std::istream> open_handle(const std::string& handle) const override;

    emscripten::val calls_;
};

}  // namespace parlor::web
