#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "host/packing.hpp"
#include "text/encodings.hpp"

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

struct Unpacked {
    /// What came out. It lasts until the next file is unpacked.
    File file;
    /// In English, why the rest did not come out. Empty if it all did.
    std::string fault;

    PARLOR_FIELDS(Unpacked, file, fault)
};

/// Opens files, from any thread.
class FileReader {
public:
    virtual ~FileReader() = default;

    /// A new stream that can seek. It has failed if the file cannot be opened.
    std::unique_ptr<std::istream> open(const File& file) const;

    /// Copies what a packed file holds to a temporary one. It takes long, so it is for jobs.
    virtual Unpacked unpack(const File& file, const UnpackTerms& terms) const = 0;
    virtual const text::Encodings& encodings() const = 0;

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
    /// Others that can be opened.
    std::vector<std::string> more_suffixes;

    PARLOR_FIELDS(FileKind, title, description, suffix, more_suffixes)
};

}  // namespace parlor
