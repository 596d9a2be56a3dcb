#include "web/bridge/blob_files.hpp"

#include <array>
#include <stdexcept>

#include <emscripten/bind.h>

#include "base/piece_stream.hpp"
#include "web/bridge/bytes.hpp"

namespace parlor::web {
namespace {

using emscripten::val;

/// `UnpackTerms`, as the script calls them.
struct ScriptTerms {
    const UnpackTerms* terms = nullptr;

    /// The name of the `Packing`.
    std::string packing() const {
        constexpr std::array names{"none", "gzip", "bzip2", "zstd", "zip", "other"};
        return names.at(static_cast<std::size_t>(terms->packing));
    }
    bool wants(const std::string& path) const { return terms->wants(path); }
    bool keeps() const { return !terms->take; }
    void take(const std::string& bytes) const { terms->take(bytes); }
    bool go_on(double read, double unpacked) const {
        return terms->go_on(static_cast<std::uint64_t>(read), static_cast<std::uint64_t>(unpacked));
    }
};

EMSCRIPTEN_BINDINGS(files) {
    emscripten::class_<ScriptTerms>("UnpackTerms")
        .function("packing", &ScriptTerms::packing)
        .function("wants", &ScriptTerms::wants)
        .function("keeps", &ScriptTerms::keeps)
        .function("take", &ScriptTerms::take)
        .function("goOn", &ScriptTerms::go_on);
}

}  // namespace

Unpacked BlobFiles::unpack(const File& file, const UnpackTerms& terms) const {
    const val script_terms(ScriptTerms{&terms});
    const val result = calls_.call<val>("unpack", file.handle, script_terms);
    script_terms.call<void>("delete");
    return {{.name = file.name,
             .handle = result["handle"].as<std::string>(),
             .bytes = static_cast<std::uint64_t>(result["bytes"].as<double>())},
            result["fault"].as<std::string>()};
}

std::string BlobFiles::detect(std::string_view sample) const {
    return calls_.call<std::string>("detect", copy_of(sample));
}

std::optional<std::string> BlobFiles::to_utf8(std::string_view bytes, const std::string& encoding) const {
    const val text = calls_.call<val>("decode", copy_of(bytes), encoding);
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

std::unique_ptr<std::istream> BlobFiles::open_handle(const std::string& handle) const {
    constexpr int piece_bytes = 1 << 20;
    const auto size = static_cast<std::int64_t>(calls_.call<double>("size", handle));
    auto stream = std::make_unique<PieceStream>(size, [calls = calls_, handle = handle](std::int64_t offset) {
        const val bytes = calls.call<val>("read", handle, static_cast<double>(offset), int{piece_bytes});
        if (bytes.isNull()) {
            throw std::runtime_error("the file can no longer be read");
        }
        return bytes.as<std::string>();
    });
    if (size < 0) {
        stream->setstate(std::ios::failbit);
    }
    return stream;
}

}  // namespace parlor::web
