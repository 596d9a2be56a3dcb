#include "wordmonger/lexicon/dictionary.hpp"

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/lexicon/packed_format.hpp"

// The layout: the number of words; a record for each, in alphabetical order; then the texts.
// A record is the word padded with zeros, its part of speech, and the offset of its text.
// A text is the base and the gloss, each ended by a zero. A word's forms share one.
namespace parlor::wordmonger {
namespace {

constexpr std::size_t record_key_bytes = longest_word;
constexpr std::size_t record_bytes = record_key_bytes + 1 + packed::number_bytes;

constexpr std::size_t record_offset(std::size_t index) {
    return packed::number_bytes + index * record_bytes;
}

void append_dictionary_number(std::string& bytes, std::size_t number) {
    for (std::size_t i = 0; i < packed::number_bytes; ++i) {
        bytes += static_cast<char>(number >> (8 * i));
    }
}

std::string_view zero_ended(std::string_view text) {
    return text.substr(0, text.find('\0'));
}

}  // namespace

std::string explain(std::string_view word, const Definition& definition) {
    return word == definition.base ? definition.gloss : definition.base + ": " + definition.gloss;
}

std::vector<std::uint8_t> pack_dictionary(const DefinitionTable& definitions) {
    std::string records;
    std::string texts;
    std::map<std::string, std::size_t> offsets;
    append_dictionary_number(records, definitions.size());
    for (const auto& [word, definition] : definitions) {
        const auto [text, is_new] = offsets.try_emplace(definition.base + '\0' + definition.gloss + '\0',
                                                        record_offset(definitions.size()) + texts.size());
        if (is_new) {
            texts += text->first;
        }
        records.append(word).append(record_key_bytes - word.size(), '\0');
        records += static_cast<char>(definition.part);
        append_dictionary_number(records, text->second);
    }
    records += texts;
    return {records.begin(), records.end()};
}

std::optional<Definition> Dictionary::define(std::string_view word) const {
    const std::string_view all(reinterpret_cast<const char*>(bytes_.data()), bytes_.size());
    std::size_t low = 0;
    std::size_t high = bytes_.empty() ? 0 : packed::read_number(bytes_, 0);
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const std::size_t record = record_offset(middle);
        const std::string_view key = zero_ended(all.substr(record, record_key_bytes));
        if (key == word) {
            const std::string_view text =
                all.substr(packed::read_number(bytes_, record + record_key_bytes + 1));
            const std::string_view base = zero_ended(text);
            return Definition{.base = std::string(base),
                              .part = static_cast<PartOfSpeech>(bytes_[record + record_key_bytes]),
                              .gloss = std::string(zero_ended(text.substr(base.size() + 1)))};
        }
        if (key < word) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::wordmonger
