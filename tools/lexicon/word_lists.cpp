#include "tools/lexicon/word_lists.hpp"

#include "tools/lexicon/list_file.hpp"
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
    WordSet words;
    return take_number(line, "size", 10, 80).and_then([&](int size) {
        return parse_words(line, words).map([&] {
            for (const std::string& word : words) {
                sizes[word] = size;
            }
        });
    });
}

Result<void> parse_words(std::string_view line, DefinitionTable& definitions) {
    return parse_definition(line).and_then([&](const ListedDefinition& listed) -> Result<void> {
        for (const std::string& form : listed.forms) {
            if (!definitions.emplace(form, Definition{listed.forms.front(), listed.meanings}).second) {
                return fail("\"{}\" is listed twice", form);
            }
        }
        return {};
    });
}

template <class List>
Result<void> read_list(const std::filesystem::path& path, List& list) {
    return for_each_list_line(path, [&](std::string_view line) { return parse_words(line, list); });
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
