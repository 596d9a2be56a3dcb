#include "web/bridge/fetched_words.hpp"

#include <map>

#include "wordmonger/lexicon/word_files.hpp"

namespace parlor::web {
namespace {

struct FetchedWords {
    /// A file that has been asked for is empty until it comes.
    std::map<std::string, std::string, std::less<>> files;
    emscripten::val ask;
};

FetchedWords& fetched_words() {
    static FetchedWords words;
    return words;
}

std::span<const std::uint8_t> fetched_word_file(std::string_view name) {
    const auto [file, is_new] = fetched_words().files.try_emplace(std::string(name));
    if (is_new) {
        fetched_words().ask(file->first);
    }
    return {reinterpret_cast<const std::uint8_t*>(file->second.data()), file->second.size()};
}

}  // namespace

void on_word_file_needed(emscripten::val ask) {
    fetched_words().ask = std::move(ask);
    wordmonger::fetch_word_files_with(fetched_word_file);
}

void add_word_file(const std::string& name, std::string bytes) {
    // What is there may be in use.
    if (std::string& file = fetched_words().files[name]; file.empty()) {
        file = std::move(bytes);
    }
}

}  // namespace parlor::web
