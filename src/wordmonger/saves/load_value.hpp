#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "store/form.hpp"
#include "store/store.hpp"

namespace parlor::wordmonger {

/// What `decode_text` makes of the value at `key`, or nothing if there is none. A damaged value is set aside,
/// so that the next save does not overwrite it; one from a newer release stays where it is.
template <class Value, class Decoder>
Result<std::optional<Value>, storage::FormError> load_value(storage::Store& store, const storage::Key& key,
                                                            Decoder decode_text) {
    const auto text = store.get(key);
    if (!text) {
        return std::optional<Value>();
    }
    Result<Value, storage::FormError> value = decode_text(*text);
    if (value) {
        return std::optional(std::move(*value));
    }
    if (value.error().kind == storage::FormError::Kind::Damaged) {
        store.set_aside(key);
    }
    return refuse(std::move(value.error()));
}

}  // namespace parlor::wordmonger
