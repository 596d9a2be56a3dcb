#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "text/translator.hpp"

namespace parlor::text {

/// The platform's libraries for text that is not Unicode. They may be called from any thread.
class Encodings {
public:
    virtual ~Encodings() = default;

    /// The name of the encoding that `sample` seems to be in, or empty.
    virtual std::string detect(std::string_view sample) const = 0;
    /// Nothing if the encoding is unknown, or `bytes` are not whole characters in it.
    virtual std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) const = 0;
};

struct LegacyEncoding {
    /// Both iconv and browsers know it by this name.
    std::string_view name;
    std::string_view script;
    /// What a detector may call it instead.
    std::string_view alias;
};

/// Those that files are written in. A detector's other answers, such as old Macintosh ones, are nearly always
/// its misreading of a few letters in the first.
inline constexpr std::array<LegacyEncoding, 18> legacy_encodings{{
    {"windows-1252", mark("Western European"), ""},
    {"windows-1250", mark("Central European"), ""},
    {"iso-8859-2", mark("Central European"), ""},
    {"windows-1251", mark("Cyrillic"), ""},
    {"koi8-r", mark("Cyrillic"), "koi8-u"},
    {"ibm866", mark("Cyrillic"), "cp866"},
    {"iso-8859-5", mark("Cyrillic"), ""},
    {"windows-1253", mark("Greek"), ""},
    {"iso-8859-7", mark("Greek"), ""},
    {"windows-1254", mark("Turkish"), "iso-8859-9"},
    {"windows-1257", mark("Baltic"), ""},
    {"windows-1255", mark("Hebrew"), "iso-8859-8"},
    {"windows-1256", mark("Arabic"), ""},
    {"gb18030", mark("Chinese"), "gbk"},
    {"big5", mark("Chinese"), ""},
    {"shift_jis", mark("Japanese"), "cp932"},
    {"euc-jp", mark("Japanese"), ""},
    {"euc-kr", mark("Korean"), "uhc"},
}};

}  // namespace parlor::text
