#include "chess/screens/setup/setup_blocks.hpp"

#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/setup/clock_dialog.hpp"
#include "chess/screens/setup/engine_dialog.hpp"
#include "chess/screens/setup/setup_views.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

// Ratings are only approximate, so they are shown to the nearest so many points.
constexpr int level_rating_step = 50;
constexpr int matched_rating_step = 10;

std::string shown_rating(const Opponent& opponent) {
    const int step = std::holds_alternative<Level>(opponent) ? level_rating_step : matched_rating_step;
    return std::to_string((rating_of(opponent).value_or(0) + step / 2) / step * step);
}

std::string picker_detail(const text::Translator& text, const Opponent& opponent) {
    const auto* engine = std::get_if<OutsideEngine>(&opponent);
    if (engine == nullptr || engine->name.empty()) {
        return opponent_detail(text, opponent);
    }
    return text.trc("an engine and a time", "{0}, at {1} a move", engine->name,
                    seconds_text(text, engine->move_time));
}

/// The levels by their number, and the other two kinds after every `Level`.
std::string opponent_key(const Opponent& opponent) {
    const auto* level = std::get_if<Level>(&opponent);
    const std::size_t number = level != nullptr ? static_cast<std::size_t>(*level)
                                                : static_cast<std::size_t>(Level::Hint) + opponent.index();
    return "level" + std::to_string(number);
}

}  // namespace

ui::AnyView opponent_picker(ui::Context& context, ui::Controls& controls, MatchSetup& setup,
                            std::string heading) {
    const text::Translator& text = context.text;
    OpponentPicker picker{.heading = std::move(heading), .detail = picker_detail(text, setup.opponent)};
    const auto add = [&](const Opponent& opponent, std::string detail, std::string strength,
                         ui::Handler on_press) {
        picker.options.push_back({controls.button({.key = opponent_key(opponent),
                                                   .label = opponent_name(text, opponent),
                                                   .detail = std::move(detail),
                                                   .chosen = share_records(opponent, setup.opponent)},
                                                  std::move(on_press)),
                                  std::move(strength)});
    };
    std::vector<Opponent> rated(opponent_levels.begin(), opponent_levels.end());
    rated.emplace_back(setup.matched);
    for (const Opponent& opponent : rated) {
        const std::string points = shown_rating(opponent);
        add(opponent, text.tr("rated about {0}", points) + ", " + opponent_detail(text, opponent), points,
            [&setup, opponent] { setup.opponent = opponent; });
    }
    if (context.host.programs() != nullptr) {
        add(OutsideEngine{}, picker_detail(text, setup.engine), "UCI",
            [&context, &setup] { context.stack.open<EngineDialog>(context, setup); });
    }
    return picker;
}

ui::AnyView side_picker(ui::Context& context, ui::Controls& controls, MatchSetup& setup) {
    const bool metal = context.settings.get(metal_board);
    const auto choice = [&](const char* key, Color side) {
        return controls.button({.key = key,
                                .label = side_name(context.text, side),
                                .icon = piece_art({side, PieceType::King}, metal),
                                .chosen = setup.player == side},
                               [&setup, side] { setup.player = side; });
    };
    return SidePicker{choice("white", Color::White), choice("black", Color::Black), metal};
}

void add_game_options(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls, MatchSetup& setup) {
    const text::Translator& text = context.text;
    std::string shown = allowance_text(text, setup.clock);
    std::string spoken = spoken_allowance(text, setup.clock);
    if (setup.other_clock) {
        shown += " / " + allowance_text(text, *setup.other_clock);
        spoken += "; " + spoken_allowance(text, *setup.other_clock);
    }
    blocks.emplace_back(
        OptionLink{controls.button({.key = "clock", .label = text.tr("clock"), .detail = spoken},
                                   [&context, &setup] { context.stack.open<ClockDialog>(context, setup); }),
                   shown, setup.clock.initial.count() > 0 ? ui::Tone::Accent : ui::Tone::Usual});
    blocks.emplace_back(
        controls.toggle({.key = "chess960",
                         .label = text.tr("Chess960"),
                         .detail = text.tr("the back row is shuffled"),
                         .chosen = setup.variant == Variant::Chess960},
                        [&setup](bool on) { setup.variant = on ? Variant::Chess960 : Variant::Standard; }));
}

ui::AnyView theme_picker(ui::Context& context, ui::Controls& controls) {
    const auto choice = [&](const char* key, std::string label, bool metal) {
        return controls.button(
            {.key = key, .label = std::move(label), .chosen = context.settings.get(metal_board) == metal},
            [&context, metal] { context.settings.set(metal_board, metal); });
    };
    return ThemePicker{choice("wood", context.text.tr("wood"), false),
                       choice("metal", context.text.tr("metal"), true)};
}

}  // namespace parlor::chess
