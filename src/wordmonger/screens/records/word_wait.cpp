#include "wordmonger/screens/records/word_wait.hpp"

#include "screens/file_wait.hpp"
#include "wordmonger/screens/records/word_options.hpp"

namespace parlor::wordmonger {

void when_at_hand(ui::Context& context, const Edition& edition, ui::Handler then) {
    ui::when_at_hand(
        context, words_label(context.text, edition.language), [&edition] { return edition.is_at_hand(); },
        std::move(then));
}

}  // namespace parlor::wordmonger
