#include "chess/cli/line_io.hpp"

#include <istream>
#include <ostream>

namespace parlor::chess {

std::optional<Result<std::string>> read_line(std::istream& in) {
    // The buffer is read directly: the stream would flush a tied output that another thread is writing.
    std::streambuf& buffer = *in.rdbuf();
    constexpr int end_of_input = std::streambuf::traits_type::eof();
    int byte = buffer.sbumpc();
    if (byte == end_of_input) {
        return std::nullopt;
    }
    std::string line;
    for (; byte != end_of_input && byte != '\n'; byte = buffer.sbumpc()) {
        if (line.size() <= max_line_bytes) {
            line += static_cast<char>(byte);
        }
    }
    if (line.size() > max_line_bytes) {
        return fail("a line longer than 1 MiB was ignored");
    }
    return line;
}

void LineWriter::write(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    out_ << line << '\n' << std::flush;
}

}  // namespace parlor::chess
