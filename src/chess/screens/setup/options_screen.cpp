#include "chess/screens/setup/options_screen.hpp"

#include "chess/screens/game/hint_search.hpp"
#include "chess/screens/game/match_status.hpp"
#include "chess/screens/setup/setup_blocks.hpp"
#include "screens/option_blocks.hpp"

namespace parlor::chess {
namespace {

ui::ChoiceBlock hint_choice(ui::Context& context, ui::Controls& controls) {
    const auto option = [&](const char* key, std::string label, bool classic) {
        return controls.button(
            {.key = key, .label = std::move(label), .chosen = context.settings.get(classic_hints) == classic},
            [&context, classic] { context.settings.set(classic_hints, classic); });
    };
    return {{option("coachHints", context.text.tr("coach"), false),
             option("classicHints", context.text.trc("a kind of hint", "classic"), true)}};
}

}  // namespace

ui::AnyView OptionsScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{ui::HeadingBlock{tr("sound")}};
    add_volumes(blocks, context(), controls);
    blocks.emplace_back(ui::HeadingBlock{tr("theme")});
    blocks.push_back(theme_picker(context(), controls));
    blocks.emplace_back(ui::HeadingBlock{tr("hints")});
    blocks.emplace_back(hint_choice(context(), controls));
    blocks.emplace_back(ui::TextBlock{
        .text = context().settings.get(classic_hints)
                    ? tr("An arrow at once, from a short search, as in the original game.")
                    : tr("First the idea and the piece, then the arrow, from the strongest engine."),
        .small = true});
    blocks.emplace_back(ui::setting_toggle(
        context(), controls,
        {.key = "remarks", .label = tr("remarks"), .detail = tr("the castle’s nine say a few words")},
        opponent_remarks));
    add_languages(blocks, context(), controls);
    blocks.emplace_back(ui::MenuBlock{.links = {about_link(context(), controls)}, .small = true});
    return ui::PlainPage{.blocks = std::move(blocks)};
}

}  // namespace parlor::chess
