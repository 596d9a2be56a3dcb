#include "wordmonger/saves/marks.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/load_value.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form mark_form{"parlor-wordmonger-mark", 1, "record"};

}  // namespace

Result<Mark, storage::FormError> decode_mark(std::string_view text) {
    Mark mark;
    return read_form(text, mark_form,
                     [&](const Field& root) { mark = {root["value"].number(), word_in(root["word"])}; })
        .map([&] { return std::move(mark); });
}

Marks::Marks(storage::Store& store, WordLanguage language)
    : store_(store), collection_(collection_in(language, marks_collection)) {}

Mark Marks::get(const std::string& name) const {
    const auto text = store_.get({collection_, name});
    return text ? decode_mark(*text).value_or(Mark{}) : Mark{};
}

void Marks::raise(const std::string& name, const Mark& mark) {
    const auto stored = load_value<Mark>(store_, {collection_, name}, decode_mark);
    if (mark.value > stored.value_or(std::nullopt).value_or(Mark{}).value) {
        nlohmann::json json = blank_form(mark_form);
        json.update({{"value", mark.value}, {"word", text_of(mark.word)}});
        store_.put({collection_, name}, json.dump());
    }
}

void Marks::add(const std::string& name, int amount) {
    raise(name, {std::min(value(name) + amount, storage::largest_count)});
}

std::vector<std::pair<std::string, int>> Marks::starting_with(std::string_view prefix) const {
    std::vector<std::pair<std::string, int>> found;
    store_.for_each(collection_, [&](const std::string& name, const std::string& text) {
        if (name.starts_with(prefix)) {
            if (const auto mark = decode_mark(text)) {
                found.emplace_back(name.substr(prefix.size()), mark->value);
            }
        }
    });
    return found;
}

}  // namespace parlor::wordmonger
