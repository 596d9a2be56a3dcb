#include "wordmonger/screens/menu/options_screen.hpp"

#include "screens/option_blocks.hpp"
#include "wordmonger/screens/menu/own_words_screen.hpp"
#include "wordmonger/screens/records/records.hpp"
#include "wordmonger/screens/records/word_options.hpp"

namespace parlor::wordmonger {

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("help")});
    blocks.emplace_back(
        setting_toggle(context(), controls, {.key = "tutorial", .label = tr("tutorial")}, tutorial_switch));
    blocks.emplace_back(ui::TextBlock{
        .text = tr("When this is on, your next new game starts by showing you the moves."), .small = true});
    blocks.insert(
        blocks.end(),
        {ui::HeadingBlock{tr("pace")},
         setting_toggle(context(), controls, {.key = "brisk", .label = tr("brisk start")}, brisk_switch),
         ui::TextBlock{
             .text = tr("When this is on, a classic run starts at level {0}, and its first bomb comes soon.",
                        latest_rules().tuning.brisk_level),
             .small = true}});
    add_words(blocks, controls);
    add_languages(blocks, context(), controls);
    return ui::PlainPage{.blocks = std::move(blocks)};
}

void OptionsScreen::add_words(ui::Blocks& blocks, ui::Controls& controls) {
    blocks.insert(
        blocks.end(),
        {ui::HeadingBlock{tr("words")}, word_language_choice(controls),
         ui::TextBlock{.text = tr("Each language has its own scores, daily board, saved runs and word book."),
                       .small = true},
         setting_toggle(context(), controls, {.key = "family", .label = tr("family")}, family_switch),
         ui::TextBlock{.text = tr("When this is on, new games refuse offensive words. The daily board is the "
                                  "same for everyone."),
                       .small = true},
         ui::ButtonsBlock{{controls.button({.key = "ownWords", .label = tr("your own words")},
                                           [this] { open<OwnWordsScreen>(context()); })}}});
}

ui::ChoiceBlock OptionsScreen::word_language_choice(ui::Controls& controls) {
    ui::ChoiceBlock choice{.columns = 2};
    const auto add = [&](std::optional<WordLanguage> language, std::string label, std::string spoken) {
        const auto choose = [this, language] {
            choose_word_language(context(), language);
            // Asking has a browser fetch the words.
            latest_edition(word_language(context())).is_at_hand();
        };
        choice.options.push_back(
            controls.button({.key = "words-" + std::string(language ? code(*language) : "screen"),
                             .label = std::move(label),
                             .spoken = std::move(spoken),
                             .chosen = language == chosen_word_language(context())},
                            choose));
    };
    add(std::nullopt, tr("as the screen"), "");
    for (const WordLanguage language : word_languages) {
        const std::string name(text::find_language(code(language))->name);
        add(language, name, name + ", " + tr("words"));
    }
    return choice;
}

}  // namespace parlor::wordmonger
