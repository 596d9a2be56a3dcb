#pragma once

#include <cstdint>
#include <string_view>

#include <emscripten/val.h>

namespace parlor::web {

/// A `Uint8Array` of the script's own. A string would lose bytes that are not UTF-8.
inline emscripten::val copy_of(std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), first)).call<emscripten::val>("slice");
}

}  // namespace parlor::web
