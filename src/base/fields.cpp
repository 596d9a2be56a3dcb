#include "base/fields.hpp"

namespace parlor {

std::vector<std::string> camel_case_names(std::string_view list) {
    std::vector<std::string> names(list.empty() ? 0 : 1);
    char before = ' ';
    for (const char letter : list) {
        if (letter == ',') {
            names.emplace_back();
        } else if (letter != ' ' && letter != '_') {
            const bool starts_word = before == '_' && letter >= 'a' && letter <= 'z';
            names.back() += starts_word ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        before = letter;
    }
    return names;
}

}  // namespace parlor
