#include "tools/lexicon/text_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace parlor::wordmonger {

Result<std::string> read_text_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail("cannot read {}", path.string());
    }
    std::ostringstream text;
    text << file.rdbuf();
    return std::move(text).str();
}

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

std::string_view take_field(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view field = line.substr(0, line.find(' '));
    line.remove_prefix(field.size());
    return field;
}

}  // namespace parlor::wordmonger
