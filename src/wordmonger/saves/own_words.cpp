#include "wordmonger/saves/own_words.hpp"

#include <nlohmann/json.hpp>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/saves/collections.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form own_word_form{"parlor-wordmonger-own-word", 1, "added word"};

}  // namespace

OwnWords::OwnWords(storage::Store& store, WordLanguage language)
    : store_(store), collection_(collection_in(language, own_words_collection)) {}

WordSet OwnWords::all() const {
    WordSet words;
    store_.for_each(collection_, [&](const std::string& name, const std::string& text) {
        if (auto word = decode_own_word(name, text)) {
            words.insert(std::move(*word));
        }
    });
    return words;
}

bool OwnWords::add(std::string_view word) {
    if (store_.count(collection_) >= most_own_words) {
        return false;
    }
    store_.put({collection_, text_of(word)}, blank_form(own_word_form).dump());
    return true;
}

void OwnWords::remove(std::string_view word) {
    store_.erase({collection_, text_of(word)});
}

Result<std::string, storage::FormError> decode_own_word(const std::string& name, std::string_view text) {
    std::string word = tiles_of(name, WordLanguage::Spanish);
    const auto read = read_form(text, own_word_form, [&](const storage::Field& /*root*/) {
        if (!has_word_shape(word) || text_of(word) != name) {
            throw storage::Damage("it is not filed under a word of three to seven tiles");
        }
    });
    return read.map([&] { return std::move(word); });
}

}  // namespace parlor::wordmonger
