#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "cli/words/word_output.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger::cli {

Action declare_solve(CLI::App& command) {
    const auto text = std::make_shared<std::string>();
    command.add_option("LETTERS", *text, "The letters at hand, in any case and order")->required();
    return [text](const Context& context) {
        return parse_letters(*text, context.lexicon.language()).map([&](const LetterCounts& letters) {
            std::vector<std::string> words;
            context.lexicon.for_each_spellable(letters, [&](std::string_view word, WordInfo) {
                words.emplace_back(word);
                return true;
            });
            print_words(std::move(words), context);
        });
    };
}

}  // namespace parlor::wordmonger::cli
