#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "text/catalogue.hpp"
#include "text/direction.hpp"
#include "text/formats.hpp"

namespace parlor::text {

/// Says things in one language. Messages are written in English, with {0}, {1} and so on for their values;
/// whole numbers are written as the region writes them, and a right-to-left value is isolated.
///
/// scripts/update-translations finds messages by the names `tr`, `trc`, `trn` and `mark`, so each must be
/// given its message as a literal.
class Translator {
public:
    /// English with plain numbers, for the command line.
    Translator() : Translator(languages.front(), nullptr) {}
    Translator(const Language& language, const Formats* formats)
        : language_(&language), catalogue_(language), formats_(formats) {}

    const Language& language() const { return *language_; }

    template <class... Values>
    std::string tr(std::string_view message, const Values&... values) const {
        return filled(catalogue_.find({}, message).value_or(message), {shown(values)...});
    }

    /// For a message whose translation depends on where it is used.
    template <class... Values>
    std::string trc(std::string_view context, std::string_view message, const Values&... values) const {
        return filled(catalogue_.find(context, message).value_or(message), {shown(values)...});
    }

    /// `count` chooses the form, and is {0}.
    template <class... Values>
    std::string trn(std::string_view one, std::string_view many, std::integral auto count,
                    const Values&... values) const {
        return filled(plural(one, many, static_cast<std::int64_t>(count)), {shown(count), shown(values)...});
    }

    std::string number(std::integral auto value) const { return decimal(static_cast<double>(value), 0); }
    std::string decimal(double value, int decimals) const;

private:
    static std::string filled(std::string_view pattern, std::initializer_list<std::string> values);
    std::string_view plural(std::string_view one, std::string_view many, std::int64_t count) const;

    static std::string shown(std::string_view value) { return isolated(value); }
    std::string shown(std::integral auto value) const { return number(value); }

    const Language* language_;
    Catalogue catalogue_;
    const Formats* formats_;
};

/// Puts a message that is kept in a table into the catalogue. Give it to `tr` when it is shown.
constexpr std::string_view mark(std::string_view message) {
    return message;
}

/// 2:41, or 1:02:41 from an hour on.
std::string clock_text(std::chrono::seconds time);

}  // namespace parlor::text
