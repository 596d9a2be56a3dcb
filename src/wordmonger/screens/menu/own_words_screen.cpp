#include "wordmonger/screens/menu/own_words_screen.hpp"

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/records/word_options.hpp"

namespace parlor::wordmonger {

OwnWordsScreen::OwnWordsScreen(ui::Context& context)
    : Screen(context), words_(context.store, word_language(context)) {}

ui::AnyView OwnWordsScreen::render(ui::Controls& controls) {
    ui::PlainPage page{.blocks = {ui::TextBlock{
                           tr("When a relaxed game refuses a word, you can add it. From then on it counts "
                              "in relaxed games, at quality 1.")}},
                       .footer = {controls.button({.key = "done", .label = tr("done"), .focused = true},
                                                  [this] { close(); })}};
    ui::MenuBlock list{.small = true};
    for (const std::string& word : words_.all()) {
        list.links.push_back(
            controls.button({.key = "own-" + text_of(word), .label = text_of(word), .icon = "icons/trash"},
                            [this, word] { ask_to_remove(word); }));
    }
    if (!list.links.empty()) {
        page.blocks.emplace_back(ui::TextBlock{.text = tr("Choose a word to remove it."), .small = true});
        page.blocks.emplace_back(std::move(list));
    }
    return page;
}

void OwnWordsScreen::ask_to_remove(const std::string& word) {
    confirm(text_of(word), tr("Relaxed games will refuse this word again."), tr("remove"),
            [this, word] { words_.remove(word); });
}

}  // namespace parlor::wordmonger
