#include <memory>
#include <ostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/rules/deal.hpp"
#include "wordmonger/saves/daily.hpp"

namespace parlor::wordmonger::cli {
namespace {

Result<void> print_daily_deal(const std::string& text, const Context& context) {
    int year = 0;
    int month = 0;
    int day = 0;
    char dash = 0;
    std::istringstream(text) >> year >> dash >> month >> dash >> day;
    const auto parts = std::chrono::year(year) / month / day;
    if (!parts.ok() || date_text(Date(parts)) != text) {
        return fail("'{}' is not a date such as 2027-01-31", text);
    }
    for (int level = 1; level <= last_level(Mode::Daily); ++level) {
        const Deal deal =
            deal_level(daily_seed(Date(parts)), level, latest_rules().tuning, context.lexicon.language());
        context.out << text_of(deal.letters) << '\t';
        for (const Cell cell : all_cells) {
            context.out << deal.board.multiplier(cell);
        }
        context.out << '\n';
    }
    return {};
}

}  // namespace

Action declare_daily(CLI::App& command) {
    const auto date = std::make_shared<std::string>();
    command.add_option("DATE", *date, "As YYYY-MM-DD")->required();
    return [date](const Context& context) { return print_daily_deal(*date, context); };
}

}  // namespace parlor::wordmonger::cli
