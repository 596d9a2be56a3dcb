#include "cli/words/word_input.hpp"

#include <algorithm>
#include <istream>
#include <string_view>

#include "base/line_reader.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger::cli {
namespace {

using WordHandler = std::function<void(const std::string&)>;

std::string normalized(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    std::string word = accents_in_lower_case(to_lower_case(text.substr(0, text.find_last_not_of(space) + 1)));
    // The word is echoed as one field of one line.
    std::ranges::replace_if(word, [&](char c) { return space.find(c) != std::string_view::npos; }, ' ');
    return word;
}

Result<void> read_lines(std::istream& in, const WordHandler& handle) {
    for (LineReader lines(in); const auto line = lines.next();) {
        if (!*line) {
            return fail("line {} of standard input: {}", lines.number(), line->error().message);
        }
        if ((*line)->find('\0') != std::string::npos) {
            return fail("line {} of standard input is not UTF-8 text: it has a zero byte", lines.number());
        }
        if (const std::string word = normalized(**line); !word.empty()) {
            handle(word);
        }
    }
    if (in.bad()) {
        return fail("cannot read standard input");
    }
    return {};
}

}  // namespace

Result<void> for_each_input_word(const std::vector<std::string>& arguments, std::istream& in,
                                 const WordHandler& handle) {
    if (arguments.empty()) {
        return read_lines(in, handle);
    }
    for (const std::string& argument : arguments) {
        if (argument != "-") {
            handle(normalized(argument));
        } else if (auto read = read_lines(in, handle); !read) {
            return read;
        }
    }
    return {};
}

}  // namespace parlor::wordmonger::cli
