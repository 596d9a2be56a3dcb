#pragma once

// The form that lessons, drills and courses are written in. docs/development/writing-lessons.md describes it.

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/rules/position.hpp"
#include "text/translator.hpp"

namespace parlor::chess::learn {

/// One text in each language.
struct Words {
    std::string en;
    std::string es;
    std::string fr;

    const std::string& in(const text::Translator& text) const;
    bool empty() const { return en.empty(); }
};

/// Thrown by a reader at the first thing that is wrong; `read_script` turns it into an error.
struct ScriptFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// "key argument: value", and the translations on the lines under it. Each accessor throws `ScriptFault`.
struct Entry {
    std::string key;
    std::string argument;
    Words value;
    int line = 0;

    /// Complains unless it has all three languages.
    Words words() const;
    std::vector<std::string_view> items() const;
    Position position() const;
    Move move(const Position& before, std::string_view written) const;
    Square square(std::string_view written) const;
    /// Its place among `names`.
    int named(std::string_view written, std::span<const std::string_view> names) const;
    void expect(bool holds, std::string_view complaint) const;
};

/// Hands each entry to `take`, in order. An error names the line.
Result<void> read_script(std::string_view text, const std::function<void(const Entry&)>& take);

}  // namespace parlor::chess::learn
