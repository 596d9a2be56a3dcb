#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "cli/words/word_input.hpp"

namespace parlor::wordmonger::cli {
namespace {

std::string definition_text(const std::string& word, const Dictionary& dictionary) {
    const auto definition = dictionary.define(word);
    return definition ? fmt::format("{} ({})", explain(word, *definition), name_of(definition->part)) : "-";
}

}  // namespace

Action declare_define(CLI::App& command) {
    const auto words = std::make_shared<std::vector<std::string>>();
    command.add_option("WORD", *words, "Words in any case; with none, a word a line from standard input");
    return [words](const Context& context) {
        return for_each_input_word(*words, context.in, [&](const std::string& word) {
            context.out << word << '\t' << definition_text(word, context.dictionary) << '\n';
        });
    };
}

}  // namespace parlor::wordmonger::cli
