#pragma once

#include <string>
#include <utility>

#include <fmt/format.h>
#include <tl/expected.hpp>

namespace parlor {

/// A failure that a person will read: the message names the cause.
struct Error {
    std::string message;

    bool operator==(const Error&) const = default;
};

/// A value, or the reason why there is none.
template <class T, class E = Error>
using Result = tl::expected<T, E>;

/// A failed `Result` with a formatted message: `return fail("no piece on {}", square);`
template <class... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Error>(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// A failed `Result` that carries `reason`: `return refuse(SlideRefusal::Locked);`
template <class E>
tl::unexpected<E> refuse(E reason) {
    return tl::unexpected<E>(std::move(reason));
}

}  // namespace parlor
