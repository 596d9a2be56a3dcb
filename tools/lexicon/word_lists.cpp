#include "tools/lexicon/word_lists.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "tools/lexicon/text_file.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

Result<void> parse_words(std::string_view line, WordSet& words) {
    for (std::string_view word = take_field(line); !word.empty(); word = take_field(line)) {
        if (!has_word_shape(word)) {
            return fail("\"{}\" is not {} to {} lower-case letters", word, shortest_word, longest_word);
        }
        if (!words.emplace(word).second) {
            return fail("\"{}\" is listed twice", word);
        }
    }
    return {};
}

Result<void> parse_words(std::string_view line, ScowlSizes& sizes) {
    const std::string_view field = take_field(line);
    int size = 0;
    const char* end = std::from_chars(field.data(), field.data() + field.size(), size).ptr;
    if (!field.empty() && (end != field.data() + field.size() || size < 10 || size > 80)) {
        return fail("\"{}\" is not a size from 10 to 80", field);
    }
    WordSet words;
    return parse_words(line, words).map([&] {
        for (const std::string& word : words) {
            sizes[word] = size;
        }
    });
}

Result<void> parse_words(std::string_view line, DefinitionTable& definitions) {
    const std::string forms(take_field(line));
    if (forms.empty()) {
        return {};
    }
    const auto* const part = std::ranges::find(part_of_speech_names, take_field(line));
    if (part == part_of_speech_names.end() || line.size() < 2) {
        return fail("\"{}\" needs a part of speech and a gloss", forms);
    }
    const Definition definition{.base = forms.substr(0, forms.find(',')),
                                .part = static_cast<PartOfSpeech>(part - part_of_speech_names.begin()),
                                .gloss = std::string(line.substr(1))};
    std::istringstream each(forms);
    for (std::string form; std::getline(each, form, ',');) {
        if (!definitions.emplace(form, definition).second) {
            return fail("\"{}\" is listed twice", form);
        }
    }
    return {};
}

template <class List>
Result<void> read_list(const std::filesystem::path& path, List& list) {
    const auto text = read_text_file(path);
    if (!text) {
        return refuse(text.error());
    }
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        if (const auto parsed = parse_words(line.substr(0, line.find('#')), list); !parsed) {
            return fail("{}:{}: {}", path.string(), number, parsed.error().message);
        }
    }
    return {};
}

}  // namespace

Result<WordLists> read_word_lists(const std::filesystem::path& folder) {
    WordLists lists;
    return read_list(folder / "add.txt", lists.added)
        .and_then([&] { return read_list(folder / "remove.txt", lists.removed); })
        .and_then([&] { return read_list(folder / "block.txt", lists.blocked); })
        .and_then([&] { return read_list(folder / "bonus.txt", lists.bonus); })
        .and_then([&] { return read_list(folder / "definitions.txt", lists.definitions); })
        .map([&] { return std::move(lists); });
}

}  // namespace parlor::wordmonger
