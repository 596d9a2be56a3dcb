#pragma once

#include <span>
#include <string>
#include <vector>

#include "chess/screens/guide/guide_views.hpp"
#include "chess/screens/guide/lessons.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// How to play: the rules, or the controls.
class GuideScreen : public ui::Screen {
public:
    explicit GuideScreen(ui::Context& context);

    std::string title() const override { return tr("how to play"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void show(std::string topic, std::span<const GuideLesson> lessons);

    std::string topic_;
    std::vector<GuideCard> cards_;
};

}  // namespace parlor::chess
