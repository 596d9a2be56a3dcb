#include <ostream>

#include "cli/words/commands.hpp"
#include "cli/words/word_output.hpp"

namespace parlor::wordmonger::cli {

Action declare_bonus(CLI::App& /*command*/) {
    return [](const Context& context) {
        const auto words = context.lexicon.bonus_words();
        print_words({words.begin(), words.end()}, context);
        return Result<void>{};
    };
}

}  // namespace parlor::wordmonger::cli
