#include "store/skimmer.hpp"

#include <charconv>

namespace parlor::storage {

std::optional<std::string_view> Skimmer::first_member() {
    expect("{");
    return member();
}

std::optional<std::string_view> Skimmer::next_member() {
    if (take("}")) {
        return std::nullopt;
    }
    expect(",");
    return member();
}

std::string_view Skimmer::plain_text() {
    expect("\"");
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '"') {
        const char byte = rest_[length++];
        gave_up_ = gave_up_ || byte < ' ' || byte > '~' || byte == '\\';
    }
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    expect("\"");
    return text;
}

void Skimmer::skip_text() {
    expect("\"");
    for (std::size_t quote = rest_.find('"'); quote != std::string_view::npos;
         quote = rest_.find('"', quote + 1)) {
        std::size_t backslashes = 0;
        while (backslashes < quote && rest_[quote - backslashes - 1] == '\\') {
            ++backslashes;
        }
        if (backslashes % 2 == 0) {
            rest_.remove_prefix(quote + 1);
            return;
        }
    }
    give_up();
}

bool Skimmer::flag() {
    if (take("true")) {
        return true;
    }
    expect("false");
    return false;
}

std::uint64_t Skimmer::number(std::uint64_t largest) {
    skip_spaces();
    const std::uint64_t value = digits();
    gave_up_ = gave_up_ || value > largest;
    return value;
}

std::uint64_t Skimmer::wide_number() {
    const bool quoted = take("\"");
    const std::uint64_t value = digits();
    if (quoted) {
        gave_up_ = gave_up_ || !rest_.starts_with('"');
        expect("\"");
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

bool Skimmer::take(std::string_view token) {
    skip_spaces();
    const bool found = rest_.starts_with(token);
    rest_.remove_prefix(found ? token.size() : 0);
    return found;
}

void Skimmer::expect(std::string_view token) {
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
    expect(":");
    return gave_up_ ? std::nullopt : std::optional(name);
}

}  // namespace parlor::storage
