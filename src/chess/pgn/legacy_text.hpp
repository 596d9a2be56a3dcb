#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "chess/pgn/encoding.hpp"
#include "chess/pgn/pgn_options.hpp"

namespace parlor::chess::pgn {

/// Hands the text of one file that is not Unicode to the platform's libraries.
class LegacyText {
public:
    explicit LegacyText(const PgnOptions& options);

    /// Whether the user named the encoding.
    bool is_named() const { return named_; }
    /// Empty until it is known.
    const std::string& encoding() const { return encoding_; }

    /// Settles the encoding by the lines of `text` that are not UTF-8.
    void detect(std::string_view text);
    /// The first character of `bytes`, which are not empty; U+FFFD if it is broken.
    Decoded decode(std::string_view bytes);

private:
    char32_t character_of(std::string_view bytes);

    const text::Encodings* library_;
    bool named_;
    std::string encoding_;
    std::unordered_map<std::string, char32_t> known_;  ///< zero for bytes that are no character
};

}  // namespace parlor::chess::pgn
