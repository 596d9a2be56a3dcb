#include "wordmonger/screens/records/word_options.hpp"

#include <algorithm>

#include "wordmonger/saves/collections.hpp"

namespace parlor::wordmonger {
namespace {

constexpr const char* word_language_setting = "word-language";
constexpr std::string_view follows_screen = "screen";

bool has_played_english(const storage::Store& store) {
    return std::ranges::any_of(std::array{run_collection, last_replay_collection, scores_collection,
                                          daily_collection, words_collection},
                               [&](const char* collection) { return store.count(collection) > 0; });
}

}  // namespace

std::optional<WordLanguage> chosen_word_language(const ui::Context& context) {
    const std::string setting = context.settings.text(word_language_setting);
    return setting.empty() && has_played_english(context.store) ? WordLanguage::English
                                                                : language_with_code(setting);
}

void choose_word_language(ui::Context& context, std::optional<WordLanguage> language) {
    context.settings.set_text(word_language_setting,
                              std::string(language ? code(*language) : follows_screen));
}

void settle_word_language(ui::Context& context) {
    choose_word_language(context, chosen_word_language(context));
}

WordLanguage word_language(const ui::Context& context) {
    return chosen_word_language(context).value_or(
        language_with_code(context.text.language().code).value_or(WordLanguage::English));
}

std::string words_label(const text::Translator& text, WordLanguage language) {
    constexpr std::array<std::string_view, word_languages.size()> labels{
        text::mark("English words"), text::mark("Spanish words"), text::mark("French words")};
    return text.tr(labels.at(static_cast<std::size_t>(language)));
}

}  // namespace parlor::wordmonger
