#include "tools/lexicon/embed.hpp"

#include <iterator>

#include <fmt/format.h>

#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {

std::string embed_as_source(std::span<const std::uint8_t> bytes, std::string_view function_name) {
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
    return fmt::format(R"(// Generated from SCOWL and WordNet; see THIRD_PARTY_NOTICES.md. Do not edit.
#include <cstdint>
#include <span>

namespace parlor::wordmonger {{
std::span<const std::uint8_t> {}() {{
static constexpr std::uint8_t bytes[] = "{}";
return {{bytes, sizeof bytes - 1}};
}}
}}
)",
                       function_name, literal);
}

}  // namespace parlor::wordmonger
