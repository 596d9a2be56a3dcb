#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "chess/pgn/characters.hpp"
#include "chess/pgn/legacy_text.hpp"
#include "chess/pgn/pgn_bookmark.hpp"

namespace parlor::chess::pgn {

/// The characters of a stream in any encoding. Every line ending comes as '\n', and every other control
/// character as a space. HTML's entities come as what they stand for.
///
/// It reads within a window a little longer than the longest game. That bounds its memory, and lets it go
/// back to any place in the window even when the stream is a pipe.
class TextSource {
public:
    enum class Fault { None, FileTooLarge, ReadFailed };

    /// `in` must stand at `start`.
    TextSource(std::istream& in, PgnBookmark start, const PgnOptions& options = {});

    /// `end_of_text` at the end of the input or of the window.
    char32_t peek() const { return character_; }

    void advance() {
        if (character_ == '\n') {
            place_.line += place_.line < last_line ? 1 : 0;
            place_.starts_line = true;
        } else if (character_ != ' ') {
            place_.starts_line = false;
        }
        place_.offset += length_;
        load();
    }

    /// Advances if the next character is, or stands for, `wanted`.
    bool take(char32_t wanted) {
        const bool found = plain(character_) == wanted;
        if (found) {
            advance();
        }
        return found;
    }

    void skip_spaces() {
        while (take(' ')) {
        }
    }

    /// Skips ahead without decoding. It may stop anywhere, even where it started, but never passes a '['.
    void hurry_towards_bracket();

    const PgnBookmark& place() const { return place_; }

    /// `place` must be in the window.
    void go_to(const PgnBookmark& place) {
        place_ = place;
        load();
    }

    /// Starts the window here, and discards the text before it.
    void open_window();
    /// Whether more has been read in this window than a game may hold.
    bool is_overlong() const;

    Fault fault() const { return fault_; }
    const LegacyText& legacy() const { return legacy_; }

private:
    static constexpr int last_line = INT32_MAX;

    void load() {
        const std::uint64_t index = place_.offset - buffer_offset_;
        if (place_.offset < plain_until_ && place_.encoding == Encoding::Bytes) {
            // Fast path for ASCII. A zero byte after it may mean UTF-16 or UTF-32, which needs the decoder.
            const auto byte = static_cast<unsigned char>(buffer_[index]);
            if (((byte >= ' ' && byte < 0x7F && byte != '&') || byte == '\n') && buffer_[index + 1] != 0) {
                character_ = byte;
                length_ = 1;
                return;
            }
        }
        load_any();
    }

    void load_any();
    Decoded decode_outside_ascii();
    std::string_view bytes_ahead(std::size_t wanted = encoding_lookahead_bytes);
    void refill();

    std::istream& in_;
    LegacyText legacy_;
    PgnBookmark place_;
    char32_t character_ = end_of_text;
    std::uint64_t length_ = 0;  ///< of `character_`, in bytes
    std::string buffer_;
    std::uint64_t buffer_offset_;
    std::uint64_t window_offset_;
    std::uint64_t plain_until_ = 0;  ///< before here, two bytes are at hand and within the window
    bool drained_ = false;
    Fault fault_ = Fault::None;
};

}  // namespace parlor::chess::pgn
