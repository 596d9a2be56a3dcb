#include "chess/pgn/text_source.hpp"

#include <algorithm>
#include <istream>

#include "chess/pgn/entities.hpp"
#include "chess/pgn/pgn_error.hpp"

namespace parlor::chess::pgn {
namespace {

constexpr std::size_t read_block_bytes = 64U << 10U;
/// One block more than the longest game, so that the reader can look past that game's end.
constexpr std::uint64_t window_bytes = max_pgn_game_bytes + read_block_bytes;

/// Zero for a stream that cannot tell, such as a pipe.
std::uint64_t bytes_left(std::istream& in) {
    std::streambuf& stream = *in.rdbuf();
    const std::streamoff here = stream.pubseekoff(0, std::ios::cur, std::ios::in);
    if (here < 0) {
        return 0;
    }
    const std::streamoff end = stream.pubseekoff(0, std::ios::end, std::ios::in);
    stream.pubseekpos(here, std::ios::in);
    return static_cast<std::uint64_t>(std::max<std::streamoff>(end - here, 0));
}

char32_t without_controls(char32_t character) {
    if (character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
        character == 0x2029) {
        return '\n';
    }
    return character < ' ' || character == 0x7F || character == byte_order_mark ? ' ' : character;
}

/// Whether a byte may start a tag, another encoding, a byte order mark, an entity or a line ending outside
/// ASCII.
bool needs_decoding(unsigned char byte) {
    return byte == '[' || byte == '&' || byte == 0 || byte == 0xC2 || byte == 0xE2 || byte >= 0xEF;
}

/// How many of `bytes` can be passed over undecoded: a run of text, or of the zeros that pad a damaged file.
std::size_t dull_length(std::string_view bytes) {
    constexpr std::size_t widest_character_bytes = 4;
    const auto stop = bytes.front() == 0
                          ? std::ranges::find_if(bytes, [](char byte) { return byte != 0; })
                          : std::ranges::find_if(bytes, [](char byte) { return needs_decoding(byte); });
    return std::max<std::size_t>(stop - bytes.begin(), widest_character_bytes) - widest_character_bytes;
}

/// The entity that `bytes` start with, or else their '&'.
Decoded decode_entity(std::string_view bytes, Encoding encoding) {
    const std::size_t width = decode(bytes, encoding).length;
    std::string text;
    for (; text.size() < longest_entity && bytes.size() >= width; bytes.remove_prefix(width)) {
        text += static_cast<char>(std::min<char32_t>(decode(bytes, encoding).character, 0x7F));
    }
    const auto [character, length] = read_entity(text).value_or(Decoded{'&', 1});
    return {character, length * width};
}

}  // namespace

TextSource::TextSource(std::istream& in, PgnBookmark start, const PgnOptions& options)
    : in_(in), legacy_(options), place_(start), buffer_offset_(start.offset), window_offset_(start.offset) {
    // Peek first: a folder reports a huge size, and must fail as unreadable and not as too large.
    const bool empty = !in_.fail() && in_.peek() == std::istream::traits_type::eof();
    if (in_.fail()) {
        fault_ = Fault::ReadFailed;
    } else if (start.offset + bytes_left(in_) > max_pgn_file_bytes) {
        fault_ = Fault::FileTooLarge;
    }
    drained_ = empty || fault_ != Fault::None;
    load_any();
}

void TextSource::hurry_towards_bracket() {
    if (place_.encoding != Encoding::Bytes || place_.offset >= plain_until_) {
        return;
    }
    const std::string_view bytes =
        std::string_view(buffer_).substr(place_.offset - buffer_offset_, plain_until_ - place_.offset);
    const std::size_t length = dull_length(bytes);
    if (length == 0) {
        return;
    }
    std::int64_t line = place_.line;
    for (std::size_t index = 0; index < length; ++index) {
        line += bytes[index] == '\n' || (bytes[index] == '\r' && bytes[index + 1] != '\n') ? 1 : 0;
    }
    for (std::size_t index = length; index-- > 0;) {
        if (without_controls(static_cast<unsigned char>(bytes[index])) != ' ') {
            place_.starts_line = bytes[index] == '\n' || bytes[index] == '\r';
            break;
        }
    }
    place_.line = static_cast<int>(std::min<std::int64_t>(line, last_line));
    place_.offset += length;
    load();
}

void TextSource::open_window() {
    window_offset_ = place_.offset;
    load();
}

bool TextSource::is_overlong() const {
    return place_.offset - window_offset_ > max_pgn_game_bytes;
}

void TextSource::load_any() {
    const std::string_view bytes = bytes_ahead();
    if (bytes.empty()) {
        character_ = end_of_text;
        length_ = 0;
        return;
    }
    place_.encoding = place_.offset == 0 ? first_encoding(bytes)
                                         : next_encoding(bytes, place_.encoding, place_.starts_line);
    Decoded decoded = decode(bytes, place_.encoding);
    if (decoded.character == '&') {
        decoded = decode_entity(bytes, place_.encoding);
    } else if (decoded.character == '\r' && decoded.length < bytes.size()) {
        const Decoded next = decode(bytes.substr(decoded.length), place_.encoding);
        decoded.length += next.character == '\n' ? next.length : 0;
    } else if (decoded.character >= 0x80 && place_.encoding == Encoding::Bytes) {
        decoded = decode_outside_ascii();
    }
    character_ = without_controls(decoded.character);
    length_ = decoded.length;
}

Decoded TextSource::decode_outside_ascii() {
    constexpr std::size_t sample_bytes = 256U << 10U;
    if (legacy_.is_named()) {
        return legacy_.decode(bytes_ahead());
    }
    // Two letters of another encoding may happen to be UTF-8, so a line is judged as a whole.
    const Decoded utf8 = decode(bytes_ahead(), Encoding::Bytes);
    const bool in_legacy_line = place_.legacy_line == place_.line || !is_utf8_line(bytes_ahead());
    if (utf8.length > 1 && (!in_legacy_line || utf8.character == byte_order_mark)) {
        return utf8;
    }
    if (legacy_.encoding().empty()) {
        legacy_.detect(bytes_ahead(sample_bytes));
    }
    // In Windows-1252 that does not happen, and programs mix the two on one line.
    if (utf8.length > 1 && legacy_.encoding() == text::legacy_encodings.front().name) {
        return utf8;
    }
    place_.legacy_line = place_.line;
    return legacy_.decode(bytes_ahead());
}

std::string_view TextSource::bytes_ahead(std::size_t wanted) {
    const std::uint64_t window_end = window_offset_ + window_bytes;
    if (place_.offset >= window_end) {
        return {};
    }
    while (!drained_ && place_.offset + wanted > buffer_offset_ + buffer_.size()) {
        refill();
    }
    plain_until_ = buffer_.empty() ? 0 : std::min(window_end, buffer_offset_ + buffer_.size() - 1);
    return std::string_view(buffer_).substr(place_.offset - buffer_offset_, wanted);
}

void TextSource::refill() {
    buffer_.erase(0, window_offset_ - buffer_offset_);
    buffer_offset_ = window_offset_;
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + read_block_bytes);
    // A read that fails tells nothing of what it got, so each asks only for what is at hand, if that is
    // known.
    std::size_t size = kept;
    while (size < buffer_.size() && in_.peek() != std::istream::traits_type::eof()) {
        const auto room = static_cast<std::streamsize>(buffer_.size() - size);
        const std::streamsize at_hand = in_.rdbuf()->in_avail();
        in_.read(&buffer_[size], at_hand > 0 ? std::min(at_hand, room) : room);
        size += static_cast<std::size_t>(in_.gcount());
    }
    buffer_.resize(size);
    if (in_.bad()) {
        fault_ = Fault::ReadFailed;
    } else if (buffer_offset_ + buffer_.size() > max_pgn_file_bytes) {
        fault_ = Fault::FileTooLarge;
    }
    drained_ = !in_.good() || fault_ != Fault::None;
}

}  // namespace parlor::chess::pgn
