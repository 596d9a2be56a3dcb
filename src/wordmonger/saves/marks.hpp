#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/form.hpp"
#include "store/store.hpp"
#include "wordmonger/lexicon/language.hpp"

namespace parlor::wordmonger {

/// A number that only ever rises: a board's stars, a best or a total.
struct Mark {
    int value = 0;
    /// The tiles of the word that set it, if one did.
    std::string word{};

    bool operator==(const Mark&) const = default;
};

Result<Mark, storage::FormError> decode_mark(std::string_view text);

/// One language's marks, by name. Each is one entry in the store. One that is missing or cannot be read is 0.
class Marks {
public:
    Marks(storage::Store& store, WordLanguage language);

    Mark get(const std::string& name) const;
    int value(const std::string& name) const { return get(name).value; }

    /// Does nothing unless `mark` is higher. A damaged one that it replaces is set aside.
    void raise(const std::string& name, const Mark& mark);
    void add(const std::string& name, int amount);

    /// Those whose names start with `prefix`, in order, and without it.
    std::vector<std::pair<std::string, int>> starting_with(std::string_view prefix) const;

private:
    storage::Store& store_;
    std::string collection_;
};

}  // namespace parlor::wordmonger
