#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>

#include "base/fields.hpp"

namespace parlor {

/// A file that the player picked or dropped, or text that they pasted.
struct File {
    /// Without its folder. Empty for pasted text.
    std::string name;
    /// How the host finds it again; on the desktop, its path. Empty for pasted text.
    std::string handle;
    /// Pasted text itself.
    std::string text;
    std::uint64_t bytes = 0;

    PARLOR_FIELDS(File, name, handle, text, bytes)
};

File pasted_text(std::string text);

/// Opens files, from any thread.
class FileReader {
public:
    virtual ~FileReader() = default;

    /// A new stream that can seek. It has failed if the file cannot be opened.
    std::unique_ptr<std::istream> open(const File& file) const;

private:
    virtual std::unique_ptr<std::istream> open_handle(const std::string& handle) const = 0;
};

/// What a file dialog asks for.
struct FileKind {
    std::string title;
    /// Such as "chess games".
    std::string description;
    /// Such as "pgn". Empty for any file.
    std::string suffix;

    PARLOR_FIELDS(FileKind, title, description, suffix)
};

}  // namespace parlor
