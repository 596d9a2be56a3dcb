#include "tools/lexicon/embed.hpp"

#include <iterator>

#include <fmt/format.h>

#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

std::string literal_of(const std::vector<std::uint8_t>& bytes) {
    constexpr std::size_t bytes_per_line = 64;
    std::string literal;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        literal += i % bytes_per_line == 0 ? "\"\n\"" : "";
        if (const char c = static_cast<char>(bytes[i]); is_lower_case_letter(c) || c == ' ') {
            literal += c;
        } else {
            fmt::format_to(std::back_inserter(literal), "\\{:o}", bytes[i]);
        }
    }
    return literal;
}

}  // namespace

std::string embed_as_source(const WordFiles& files) {
    std::string cases;
    for (const auto& [name, bytes] : files) {
        cases += fmt::format(R"(if (name == "{}") {{
static constexpr std::uint8_t bytes[] = "{}";
return {{bytes, sizeof bytes - 1}};
}}
)",
                             name, literal_of(bytes));
    }
    return fmt::format(R"(// Generated from the sources in THIRD_PARTY_NOTICES.md. Do not edit.
#include "wordmonger/lexicon/word_files.hpp"

std::span<const std::uint8_t> parlor::wordmonger::built_in_word_file(std::string_view name) {{
{}return {{}};
}}
)",
                       cases);
}

}  // namespace parlor::wordmonger
