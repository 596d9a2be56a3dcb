#include "wordmonger/screens/rules/rules_screen.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/rules/rules.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/rules/rule_sheets.hpp"

namespace parlor::wordmonger {

RulesScreen::RulesScreen(ui::Context& context)
    : Screen(context),
      sheets_(rule_sheets(context.text, latest_rules().tuning,
                          latest_edition(word_language(context)).lexicon())) {}

ui::AnyView RulesScreen::render(ui::Controls& controls) {
    return WordMongerRulesView{
        sheets_, controls.page_turner(page_, static_cast<int>(sheets_.size()), [this] { close(); })};
}

}  // namespace parlor::wordmonger
