#include "tools/lexicon/list_file.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "tools/lexicon/text_file.hpp"

namespace parlor::wordmonger {

Result<void> for_each_list_line(const std::filesystem::path& path,
                                const std::function<Result<void>(std::string_view line)>& handle) {
    const auto text = read_text_file(path);
    if (!text) {
        return refuse(text.error());
    }
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take_line(rest);
        line = line.substr(0, line.find('#'));
        if (line.find_first_not_of(' ') == std::string_view::npos) {
            continue;
        }
        if (const auto handled = handle(line); !handled) {
            return fail("{}:{}: {}", path.string(), number, handled.error().message);
        }
    }
    return {};
}

Result<void> read_fields(const std::filesystem::path& path, WordSet& fields) {
    return for_each_list_line(path, [&](std::string_view line) {
        for (std::string_view field = take_field(line); !field.empty(); field = take_field(line)) {
            fields.emplace(field);
        }
        return Result<void>();
    });
}

Result<int> take_number(std::string_view& line, std::string_view noun, int low, int high) {
    const std::string_view field = take_field(line);
    const char* const last = field.data() + field.size();
    int number = 0;
    const auto [end, error] = std::from_chars(field.data(), last, number);
    if (error != std::errc() || end != last || number < low || number > high) {
        return fail("\"{}\" is not a {} from {} to {}", field, noun, low, high);
    }
    return number;
}

Result<ListedDefinition> parse_definition(std::string_view line) {
    ListedDefinition listed;
    const std::string forms(take_field(line));
    std::istringstream each(forms);
    for (std::string form; std::getline(each, form, ',');) {
        listed.forms.push_back(form);
    }
    for (bool more = true; more;) {
        const std::size_t bar = line.find(" | ");
        std::string_view meaning = line.substr(0, bar);
        const auto* const part = std::ranges::find(part_of_speech_names, take_field(meaning));
        if (part == part_of_speech_names.end() || meaning.size() < 2) {
            return fail("\"{}\" needs a part of speech and a gloss", forms);
        }
        listed.meanings.push_back(
            {static_cast<PartOfSpeech>(part - part_of_speech_names.begin()), std::string(meaning.substr(1))});
        more = bar != std::string_view::npos;
        line.remove_prefix(more ? bar + 2 : 0);
    }
    return listed;
}

}  // namespace parlor::wordmonger
