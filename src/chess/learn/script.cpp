#include "chess/learn/script.hpp"

#include <algorithm>

#include "chess/notation/fen.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess::learn {
namespace {

std::string_view without_indent(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

std::vector<Entry> entries_in(std::string_view text) {
    std::vector<Entry> entries;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = without_indent(take_until(text, '\n'));
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const bool has_colon = line.find(':') != std::string_view::npos;
        std::string_view head = take_until(line, ':');
        const std::string_view key = take_until(head, ' ');
        Entry entry{std::string(key), std::string(head), {std::string(without_indent(line)), {}, {}}, number};
        entry.expect(has_colon, "a line needs a colon");
        if (key == "es" || key == "fr") {
            entry.expect(!entries.empty(), "there is nothing to translate");
            (key == "es" ? entries.back().value.es : entries.back().value.fr) = std::move(entry.value.en);
        } else {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

}  // namespace

const std::string& Words::in(const text::Translator& text) const {
    const std::string_view code = text.language().code;
    if (code == "es") {
        return es;
    }
    return code == "fr" ? fr : en;
}

Words Entry::words() const {
    expect(!value.en.empty() && !value.es.empty() && !value.fr.empty(), "a text needs all three languages");
    return value;
}

std::vector<std::string_view> Entry::items() const {
    return split_words(value.en);
}

Position Entry::position() const {
    const auto position = value.en == "start" ? Position::initial() : parse_fen(value.en);
    expect(position.has_value(), position ? "" : position.error().message);
    return *position;
}

Move Entry::move(const Position& before, std::string_view written) const {
    const auto read = read_move(before, written);
    expect(read.has_value(), read ? "" : read.error().message);
    return *read;
}

Square Entry::square(std::string_view written) const {
    const auto read = parse_square(written);
    expect(read.has_value(), quote(written) + " is no square");
    return read.value_or(Square::A1);
}

int Entry::named(std::string_view written, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, written);
    expect(found != names.end(), quote(written) + " is not known here");
    return static_cast<int>(found - names.begin());
}

void Entry::expect(bool holds, std::string_view complaint) const {
    if (!holds) {
        throw ScriptFault(fmt::format("line {}: {}: {}", line, key, complaint));
    }
}

Result<void> read_script(std::string_view text, const std::function<void(const Entry&)>& take) try {
    std::ranges::for_each(entries_in(text), take);
    return {};
} catch (const ScriptFault& fault) {
    return fail("{}", fault.what());
}

}  // namespace parlor::chess::learn
