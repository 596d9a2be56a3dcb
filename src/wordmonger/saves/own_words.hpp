#pragma once

#include <string>
#include <string_view>

#include "store/form.hpp"
#include "store/store.hpp"
#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {

/// In each language.
inline constexpr int most_own_words = 500;

/// The words that the player has added to one language, for relaxed runs. Each is one entry in the store.
class OwnWords {
public:
    OwnWords(storage::Store& store, WordLanguage language);

    /// Their tiles. An entry that cannot be read is passed over.
    WordSet all() const;

    /// Returns false if there are `most_own_words` already.
    bool add(std::string_view word);
    void remove(std::string_view word);

private:
    storage::Store& store_;
    std::string collection_;
};

/// The tiles of the word that is stored under `name`.
Result<std::string, storage::FormError> decode_own_word(const std::string& name, std::string_view text);

}  // namespace parlor::wordmonger
