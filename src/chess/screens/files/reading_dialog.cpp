#include "chess/screens/files/reading_dialog.hpp"

#include "chess/notation/piece_letters.hpp"
#include "chess/notation/text.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "text/encodings.hpp"

namespace parlor::chess {

ui::AnyView ReadingDialog::render(ui::Controls& controls) {
    ui::ChoiceBlock choice{.columns = 1};
    for (const ui::Control& option : question_.options) {
        choice.options.push_back(controls.button(option, [this, key = option.key] {
            close();
            on_answer_(key);
        }));
    }
    return ui::PlainDialog{.title = question_.title,
                           .message = question_.message,
                           .blocks = {std::move(choice)},
                           .buttons = {cancel_button(controls)}};
}

ReadingDialog::Question which_encoding(const text::Translator& text, std::string_view present) {
    ReadingDialog::Question question{
        text.tr("alphabet"),
        text.tr("This file does not say which alphabet it uses. If names look wrong, try another.")};
    for (const text::LegacyEncoding& encoding : text::legacy_encodings) {
        question.options.push_back({
            .key = std::string(encoding.name),
            .label = dotted(text.tr(encoding.script), std::string(encoding.name)),
            .chosen = encoding.name == present,
            .focused = encoding.name == present,
        });
    }
    return question;
}

ReadingDialog::Question which_language(const text::Translator& text, std::string_view codes) {
    ReadingDialog::Question question{
        text.tr("which language?"), text.tr("The letters are for the king, queen, rook, bishop and knight.")};
    for (const std::string_view code : split_words(codes)) {
        question.options.push_back({.key = std::string(code),
                                    .label = letters_text(text, code),
                                    .focused = question.options.empty()});
    }
    return question;
}

}  // namespace parlor::chess
