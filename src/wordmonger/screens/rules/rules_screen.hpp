#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/rules/rules_views.hpp"

namespace parlor::wordmonger {

class RulesScreen : public ui::Screen {
public:
    explicit RulesScreen(ui::Context& context);

    std::string title() const override { return tr("rules"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    std::vector<RuleSheet> sheets_;
    int page_ = 0;
};

}  // namespace parlor::wordmonger
