#include "store/skimmer.hpp"

#include <algorithm>
#include <charconv>

namespace parlor::storage {

std::optional<std::string_view> Skimmer::first_member() {
    expect('{');
    return member();
}

std::optional<std::string_view> Skimmer::next_member() {
    if (take('}')) {
        return std::nullopt;
    }
    expect(',');
    return member();
}

std::string_view Skimmer::plain_text() {
    expect('"');
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '"') {
        const char byte = rest_[length++];
        gave_up_ = gave_up_ || byte < ' ' || byte > '~' || byte == '\\';
    }
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    expect('"');
    return text;
}

void Skimmer::skip_escaped_text() {
    expect('"');
    if (const std::size_t last = rest_.rfind('\\'); last != std::string_view::npos) {
        // After an odd run of backslashes, the next character is escaped.
        const std::size_t run = last - rest_.find_last_not_of('\\', last);
        rest_.remove_prefix(std::min(last + 1 + run % 2, rest_.size()));
    }
    rest_.remove_prefix(std::min(rest_.find('"'), rest_.size()));
    expect('"');
}

bool Skimmer::flag() {
    skip_spaces();
    for (const std::string_view word : {"true", "false"}) {
        if (rest_.starts_with(word)) {
            rest_.remove_prefix(word.size());
            return word == "true";
        }
    }
    give_up();
    return false;
}

std::uint64_t Skimmer::number(std::uint64_t largest) {
    skip_spaces();
    const std::uint64_t value = digits();
    gave_up_ = gave_up_ || value > largest;
    return value;
}

std::uint64_t Skimmer::wide_number() {
    const bool quoted = take('"');
    const std::uint64_t value = digits();
    if (quoted) {
        gave_up_ = gave_up_ || !rest_.starts_with('"');
        expect('"');
    }
    return value;
}

bool Skimmer::succeeded() {
    skip_spaces();
    return !gave_up_ && rest_.empty();
}

void Skimmer::skip_spaces() {
    while (rest_.starts_with(' ')) {
        rest_.remove_prefix(1);
    }
}

bool Skimmer::take(char token) {
    skip_spaces();
    const bool found = rest_.starts_with(token);
    rest_.remove_prefix(found ? 1 : 0);
    return found;
}

void Skimmer::expect(char token) {
    if (!take(token)) {
        give_up();
    }
}

std::uint64_t Skimmer::digits() {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const auto length = static_cast<std::size_t>(end - rest_.data());
    gave_up_ = gave_up_ || error != std::errc{} || (length > 1 && rest_.front() == '0');
    rest_.remove_prefix(length);
    return value;
}

std::optional<std::string_view> Skimmer::member() {
    const std::string_view name = plain_text();
    expect(':');
    return gave_up_ ? std::nullopt : std::optional(name);
}

}  // namespace parlor::storage
