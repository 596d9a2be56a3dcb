#include "wordmonger/lexicon/dictionary.hpp"

#include <algorithm>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/packed_format.hpp"

// The layout: the number of words; a record for each, in the order of their tiles; then the texts.
// A record is the word padded with zeros, its kind, and the offset of its text. A text is the base, the
// accented spelling, and each meaning as a digit for its part of speech and a gloss. Tabs part these, and a
// zero ends them. Words with the same text share it.
namespace parlor::wordmonger {
namespace {

constexpr std::size_t record_key_bytes = longest_word;
constexpr std::size_t record_bytes = record_key_bytes + 1 + packed::number_bytes;

constexpr std::size_t record_offset(std::size_t index) {
    return packed::number_bytes + index * record_bytes;
}

std::string_view zero_ended(std::string_view text) {
    return text.substr(0, text.find('\0'));
}

std::string packed_text(const Definition& definition) {
    std::string text = definition.base + '\t' + definition.accented;
    for (const auto& [part, gloss] : definition.meanings) {
        text += '\t';
        text += static_cast<char>('0' + static_cast<int>(part));
        text += gloss;
    }
    return text + '\0';
}

Definition unpacked_text(std::string_view text, Definition::Kind kind) {
    const auto take = [&text] {
        const std::string field(text.substr(0, text.find('\t')));
        text.remove_prefix(std::min(field.size() + 1, text.size()));
        return field;
    };
    Definition definition{.base = take(), .kind = kind, .accented = take()};
    for (std::string field = take(); !field.empty(); field = take()) {
        definition.meanings.push_back({static_cast<PartOfSpeech>(field.front() - '0'), field.substr(1)});
    }
    return definition;
}

}  // namespace

std::string spelling_of(std::string_view word, const Definition& definition) {
    return definition.accented.empty() ? text_of(word) : definition.accented;
}

std::string explain(std::string_view word, const Definition& definition, const PartNamer& name_part) {
    const std::vector<Meaning>& meanings = definition.meanings;
    std::string text;
    for (std::size_t i = 0; i < meanings.size(); ++i) {
        text += (i == 0 ? "" : "; ") + meanings[i].gloss;
        if (name_part && (i + 1 == meanings.size() || meanings[i + 1].part != meanings[i].part)) {
            text += " (" + name_part(meanings[i].part) + ")";
        }
    }
    return text.empty() || spelling_of(word, definition) == definition.base ? text
                                                                            : definition.base + ": " + text;
}

std::vector<std::uint8_t> pack_dictionary(const DefinitionTable& definitions) {
    std::vector<std::uint8_t> bytes;
    std::string texts;
    std::map<std::string, std::size_t> offsets;
    packed::append_number(bytes, definitions.size());
    for (const auto& [word, definition] : definitions) {
        const auto [text, is_new] =
            offsets.try_emplace(packed_text(definition), record_offset(definitions.size()) + texts.size());
        if (is_new) {
            texts += text->first;
        }
        bytes.insert(bytes.end(), word.begin(), word.end());
        bytes.resize(bytes.size() + record_key_bytes - word.size());
        bytes.push_back(static_cast<std::uint8_t>(definition.kind));
        packed::append_number(bytes, text->second);
    }
    bytes.insert(bytes.end(), texts.begin(), texts.end());
    return bytes;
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
            const std::size_t text = packed::read_number(bytes_, record + record_key_bytes + 1);
            return unpacked_text(zero_ended(all.substr(text)),
                                 static_cast<Definition::Kind>(bytes_[record + record_key_bytes]));
        }
        if (key < word) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

std::string Dictionary::spell(std::string_view word) const {
    return spelling_of(word, define(word).value_or(Definition{}));
}

}  // namespace parlor::wordmonger
