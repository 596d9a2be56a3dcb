#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/result.hpp"

namespace parlor {

inline constexpr std::size_t max_input_line_bytes = std::size_t{1} << 20;

/// Reads lines that end in LF, CRLF or CR, without any UTF-8 byte order mark that they start with. It never
/// waits for input beyond a line's end.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}

    /// The next line, or nothing at the end of input. A line longer than `max_input_line_bytes` is an error
    /// at once, and the next call skips the rest of it.
    std::optional<Result<std::string>> next() {
        while (in_overlong_line_) {
            in_overlong_line_ = !ends_line(take());
        }
        int byte = take();
        if (byte == end_of_input) {
            return std::nullopt;
        }
        ++number_;
        std::string line;
        for (; !ends_line(byte); byte = take()) {
            if (line.size() == max_input_line_bytes) {
                in_overlong_line_ = true;
                return fail("the line is over the limit of 1 MiB");
            }
            line += static_cast<char>(byte);
            if (line == utf8_mark) {
                line.clear();
            }
        }
        return line;
    }

    /// The number of the line last read, counted from 1.
    std::size_t number() const { return number_; }

private:
    static constexpr int end_of_input = std::istream::traits_type::eof();
    static constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

    static bool ends_line(int byte) { return byte == end_of_input || byte == '\n' || byte == '\r'; }

    int take() {
        const int byte = in_.get();
        return std::exchange(after_return_, byte == '\r') && byte == '\n' ? take() : byte;
    }

    std::istream& in_;
    std::size_t number_ = 0;
    bool after_return_ = false;
    bool in_overlong_line_ = false;
};

}  // namespace parlor
