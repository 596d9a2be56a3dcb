#include <memory>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "cli/words/word_input.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger::cli {
namespace {

std::string quality_text(const std::optional<WordInfo>& info) {
    return info ? fmt::format("{}.{}", info->quality_tenths / 10, info->quality_tenths % 10) : "-";
}

}  // namespace

Action declare_check(CLI::App& command) {
    const auto words = std::make_shared<std::vector<std::string>>();
    command.add_option("WORD", *words, "Words in any case; with none, a word a line from standard input");
    return [words](const Context& context) {
        return for_each_input_word(*words, context.in, [&](const std::string& word) {
            context.out << word << '\t'
                        << quality_text(context.lexicon.find(tiles_of(word, context.lexicon.language())))
                        << '\n';
        });
    };
}

}  // namespace parlor::wordmonger::cli
