#include "chess/screens/guide/guide_screen.hpp"

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/play/board_gestures.hpp"
#include "chess/screens/board/draw_board.hpp"

namespace parlor::chess {
namespace {

void add_arrows(BoardLook& look, std::string_view arrows, bool attack) {
    for (const std::string_view arrow : split_words(arrows)) {
        look.arrows.push_back({std::string(arrow), parse_square(arrow.substr(0, 2)).value(),
                               parse_square(arrow.substr(2)).value(), attack});
    }
}

GuideCard card_of(const ui::Context& context, const GuideLesson& lesson) {
    GuideCard card{std::string(lesson.title), context.text.tr(lesson.title), context.text.tr(lesson.text)};
    if (!lesson.fen.empty()) {
        const Position position = *parse_fen(lesson.fen);
        BoardLook look{.key = "diagram",
                       .spoken = context.text.tr("diagram: {0}", card.title),
                       .explorable = false,
                       .selected = parse_square(lesson.piece)};
        look.destinations = look.selected ? destinations_from(position, *look.selected) : 0;
        add_arrows(look, lesson.moves, false);
        add_arrows(look, lesson.attacks, true);
        card.diagram = draw_board(context, TrackedPosition(position), look);
    }
    return card;
}

}  // namespace

GuideScreen::GuideScreen(ui::Context& context) : Screen(context) {
    show("rules", rules_lessons());
}

ui::AnyView GuideScreen::render(ui::Controls& controls) {
    const auto tab = [&](ui::Control control, std::span<const GuideLesson> lessons) {
        control.chosen = control.key == topic_;
        return controls.button(control, [this, topic = control.key, lessons] { show(topic, lessons); });
    };
    return ChessGuide{{{tab({.key = "rules", .label = tr("rules"), .focused = true}, rules_lessons()),
                        tab({.key = "controls", .label = tr("controls")}, controls_lessons())}},
                      cards_,
                      topic_ + "Guide"};
}

void GuideScreen::show(std::string topic, std::span<const GuideLesson> lessons) {
    topic_ = std::move(topic);
    cards_.clear();
    for (const GuideLesson& lesson : lessons) {
        cards_.push_back(card_of(context(), lesson));
    }
}

}  // namespace parlor::chess
