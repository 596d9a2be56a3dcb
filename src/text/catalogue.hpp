#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlor::text {

struct Language {
    std::string_view code;
    /// What it calls itself.
    std::string_view name;
    /// Whether a count of 0 takes the singular, as it does in French.
    bool zero_is_singular = false;

    bool is_singular(std::int64_t count) const { return count == 1 || (count == 0 && zero_is_singular); }
};

/// The first is the language of the messages in the source.
inline constexpr std::array<Language, 3> languages{
    {{"en", "English"}, {"es", "Español"}, {"fr", "Français", true}}};

/// Null unless Parlor speaks it.
const Language* find_language(std::string_view code);

/// The first of `tags`, such as "fr-CA", that Parlor speaks; otherwise English.
const Language& first_spoken(std::span<const std::string> tags);

/// One language's translations: its file in assets/translations, compiled by gettext. The desktop has it
/// inside the program. The browser fetches it, and speaks English if it cannot.
class Catalogue {
public:
    explicit Catalogue(const Language& language);

    /// Form 0 is the singular, and form 1 the plural. `context` may be empty.
    std::optional<std::string_view> find(std::string_view context, std::string_view message,
                                         int form = 0) const;

private:
    /// The originals in order, and then their translations.
    std::span<const std::string_view> entries_;
};

}  // namespace parlor::text
