#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor::storage {

/// Picks a few members out of a JSON object many times faster than a parser can, for collections that
/// are read whole and grow without limit. It knows only objects, texts, flags and whole numbers, and gives
/// up on anything else: the caller then falls back on `read_form`.
class Skimmer {
public:
    explicit Skimmer(std::string_view json) : rest_(json) {}

    /// The name of an object's first member, and then of each next one; nothing after the last.
    std::optional<std::string_view> first_member();
    std::optional<std::string_view> next_member();

    /// Of printable ASCII, without escapes.
    std::string_view plain_text();
    /// Leaps over a text without reading it, to the first quote past the input's last escape. So if a later
    /// member has escapes, the members between go missing.
    void skip_escaped_text();
    bool flag();
    std::uint64_t number(std::uint64_t largest);
    /// As `Field::wide_number`.
    std::uint64_t wide_number();

    void give_up() { gave_up_ = true; }
    /// Whether all the input was read and understood. If not, what was read means nothing.
    bool succeeded();

private:
    void skip_spaces();
    bool take(char token);
    void expect(char token);
    std::uint64_t digits();
    std::optional<std::string_view> member();

    std::string_view rest_;
    bool gave_up_ = false;
};

}  // namespace parlor::storage
