#include "wordmonger/lexicon/editions.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <stdexcept>

#include "base/fetched_files.hpp"
#include "wordmonger/lexicon/family_lexicon.hpp"
#include "wordmonger/lexicon/shrunk_lexicon.hpp"
#include "wordmonger/lexicon/word_files.hpp"

namespace parlor::wordmonger {
namespace {

packed::Bytes word_file(const Edition& edition, std::string_view kind) {
    const std::string name = fmt::format("{}-{}.{}", code(edition.language), edition.number, kind);
    const packed::Bytes built_in = built_in_word_file(name);
    return built_in.empty() ? fetched_file(name) : built_in;
}

PackedLexicon validated(packed::Bytes bytes, const Edition& edition) {
    auto lexicon = PackedLexicon::load(bytes, edition.number, edition.language);
    if (!lexicon) {
        throw std::runtime_error(lexicon.error().message);
    }
    return std::move(*lexicon);
}

struct LoadedEdition {
    explicit LoadedEdition(const Edition& edition)
        : bytes(expand_lexicon(word_file(edition, "lexicon"))), whole(validated(bytes, edition)) {}

    std::vector<std::uint8_t> bytes;
    PackedLexicon whole;
    FamilyLexicon family{whole};
};

const LoadedEdition& loaded(const Edition& edition) {
    static std::mutex mutex;
    static std::map<std::pair<WordLanguage, int>, LoadedEdition> all;
    const std::scoped_lock lock(mutex);
    return all.try_emplace({edition.language, edition.number}, edition).first->second;
}

}  // namespace

bool Edition::is_at_hand() const {
    // English can do without definitions for a while. The others keep their accents there.
    const bool can_spell = language == WordLanguage::English || !word_file(*this, "dictionary").empty();
    return !word_file(*this, "lexicon").empty() && can_spell;
}

const PackedLexicon& Edition::lexicon() const {
    return loaded(*this).whole;
}

const Lexicon& Edition::lexicon(bool for_family) const {
    return for_family ? static_cast<const Lexicon&>(loaded(*this).family) : lexicon();
}

Dictionary Edition::dictionary() const {
    return Dictionary(word_file(*this, "dictionary"));
}

std::span<const Edition> editions() {
    using enum WordLanguage;
    static constexpr std::array<Edition, 4> all{{{English, 1}, {English, 2}, {Spanish, 2}, {French, 2}}};
    return all;
}

const Edition* find_edition(int number, WordLanguage language) {
    const auto all = editions();
    const auto found = std::ranges::find_if(
        all, [&](const Edition& each) { return each.number == number && each.language == language; });
    return found == all.end() ? nullptr : &*found;
}

const Edition& latest_edition(WordLanguage language) {
    return *find_edition(latest_edition_number, language);
}

}  // namespace parlor::wordmonger
