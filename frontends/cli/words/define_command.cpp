#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "cli/words/word_input.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger::cli {
namespace {

/// A Spanish or French word without a meaning has its base form.
std::string definition_text(const std::string& word, const Dictionary& dictionary) {
    const Definition definition = dictionary.define(word).value_or(Definition{});
    std::string text =
        explain(word, definition, [](PartOfSpeech part) { return std::string(name_of(part)); });
    if (text.empty()) {
        text = definition.kind == Definition::Kind::AlsoAForm
                   ? spelling_of(word, definition) + "; " + definition.base
                   : definition.base;
    }
    if (definition.kind == Definition::Kind::Offensive) {
        return text.empty() ? "[offensive]" : "[offensive] " + text;
    }
    return text.empty() ? "-" : text;
}

}  // namespace

Action declare_define(CLI::App& command) {
    const auto words = std::make_shared<std::vector<std::string>>();
    command.add_option("WORD", *words, "Words in any case; with none, a word a line from standard input");
    return [words](const Context& context) {
        return for_each_input_word(*words, context.in, [&](const std::string& word) {
            context.out << word << '\t'
                        << definition_text(tiles_of(word, context.lexicon.language()), context.dictionary)
                        << '\n';
        });
    };
}

}  // namespace parlor::wordmonger::cli
