#include "tools/lexicon/english_lists.hpp"

#include "tools/lexicon/text_file.hpp"
#include "tools/lexicon/usage_quality.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

Result<void> add_definition(std::string_view line, EnglishLists& lists) {
    return parse_definition(line).map(
        [&](ListedDefinition listed) { lists.definitions.push_back(std::move(listed)); });
}

Result<void> add_new_word(std::string_view line, EnglishLists& lists) {
    return take_number(line, "size", 10, 80).and_then([&](int size) {
        return add_definition(line, lists).map([&] {
            for (const std::string& form : lists.definitions.back().forms) {
                if (has_word_shape(form)) {
                    lists.added.emplace(form, size);
                }
            }
        });
    });
}

Result<void> add_usage(std::string_view line, EnglishLists& lists) {
    return take_number(line, "usage", 0, highest_usage).map([&](int usage) {
        for (std::string_view word = take_field(line); !word.empty(); word = take_field(line)) {
            lists.usage.emplace(word, usage);
        }
    });
}

}  // namespace

Result<EnglishLists> read_english_lists(const std::filesystem::path& folder) {
    EnglishLists lists;
    const auto read = [&](const char* name, Result<void> (*add)(std::string_view, EnglishLists&)) {
        return for_each_list_line(folder / name, [&](std::string_view line) { return add(line, lists); });
    };
    return read("common.txt", add_definition)
        .and_then([&] { return read("gaps.txt", add_definition); })
        .and_then([&] { return read("add.txt", add_new_word); })
        .and_then([&] { return read("usage.txt", add_usage); })
        .and_then([&] { return read_fields(folder / "everyday.txt", lists.everyday); })
        .and_then([&] { return read_fields(folder / "offensive.txt", lists.offensive); })
        .and_then([&] { return read_fields(folder / "block.txt", lists.blocked); })
        .and_then([&] { return read_fields(folder / "abbreviations.txt", lists.abbreviations); })
        .and_then([&] { return read_fields(folder / "not-derived.txt", lists.not_derived); })
        .map([&] { return std::move(lists); });
}

}  // namespace parlor::wordmonger
