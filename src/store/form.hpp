#pragma once

// What every saved form shares: a JSON object that names its format and version, and is checked as it is
// read.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/result.hpp"

namespace parlor::storage {

struct Form {
    std::string_view format;
    /// The one that is written, and the newest that can be read.
    int version;
    /// What messages call it, such as "saved run".
    std::string_view noun;
    std::size_t largest_kibibytes = 1024;
};

/// Beyond any real count, and low enough that counting on cannot overflow.
inline constexpr int largest_count = 1'000'000'000;

struct FormError {
    enum class Kind {
        Damaged,
        /// Written by a later release: leave it untouched.
        NewerVersion,
    };

    Kind kind = Kind::Damaged;
    /// Names the cause.
    std::string message;
};

/// Thrown by a reader at the first thing that is wrong; `read_form` turns it into an error.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A JSON value that knows its path, so that a complaint can name it. Each accessor throws `Damage`.
class Field {
public:
    explicit Field(const nlohmann::json& json, std::string path = {})
        : json_(&json), path_(std::move(path)) {}

    bool has(const char* name) const;
    Field operator[](const char* name) const;
    std::vector<Field> items() const;

    bool is_null() const;
    bool flag() const;
    std::uint64_t bits(std::uint64_t largest = std::numeric_limits<std::uint64_t>::max()) const;
    /// A 64-bit number. Write it as decimal text, since JavaScript would round a JSON number; the JSON
    /// number of an older form is read too.
    std::uint64_t wide_number() const;
    int number(int low = 0, int high = largest_count) const;
    std::string text() const;

    /// `names` is in the order of `Enum`.
    template <class Enum, class Names>
    Enum named(const Names& names) const {
        const auto found = std::ranges::find(names, text());
        expect(found != std::end(names), "a known name");
        return static_cast<Enum>(found - std::begin(names));
    }

    /// Complains that the field "should be `wanted`" unless it `holds`.
    void expect(bool holds, std::string_view wanted) const;
    [[noreturn]] void reject(std::string_view cause) const;

private:
    const nlohmann::json* json_;
    std::string path_;
};

/// An object that holds only the format and version.
nlohmann::json blank_form(const Form& form);

/// Parses any `text`, checks its size, format and version, and hands it to `read`.
Result<void, FormError> read_form(std::string_view text, const Form& form,
                                  const std::function<void(const Field&)>& read);

/// Whether `text` has the format of `form` and a later version. It is quick when the answer is no.
bool is_newer(std::string_view text, const Form& form);

/// For callers that treat every failure alike.
inline Error plain_error(FormError error) {
    return {std::move(error.message)};
}

/// What `read` makes of `text`, or the cause of any failure.
template <class Read>
auto read_value(std::string_view text, const Form& form, const Read& read) {
    std::invoke_result_t<Read, const Field&> value{};
    return read_form(text, form, [&](const Field& root) { value = read(root); })
        .map_error(plain_error)
        .map([&] { return std::move(value); });
}

}  // namespace parlor::storage
