#include <ostream>

#include "cli/words/commands.hpp"

namespace parlor::wordmonger::cli {

Action declare_bonus(CLI::App& /*command*/) {
    return [](const Context& context) {
        for (const std::string_view word : context.lexicon.bonus_words()) {
            context.out << word << '\n';
        }
        return Result<void>{};
    };
}

}  // namespace parlor::wordmonger::cli
