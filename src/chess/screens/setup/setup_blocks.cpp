#include "chess/screens/setup/setup_blocks.hpp"

#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/setup/clock_dialog.hpp"
#include "chess/screens/setup/setup_views.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

/// In the order of `Odds`.
constexpr std::array odds_labels{text::mark("no odds"), text::mark("a pawn"), text::mark("a knight"),
                                 text::mark("a rook"), text::mark("the queen")};

std::string odds_label(const text::Translator& text, Odds odds) {
    return text.tr(odds_labels[static_cast<std::size_t>(odds)]);
}

/// Sets who plays without what.
class OddsDialog : public ui::Screen {
public:
    OddsDialog(ui::Context& context, MatchSetup& setup) : Screen(context, Kind::Dialog), setup_(setup) {}

    ui::AnyView render(ui::Controls& controls) override {
        ui::ChoiceBlock pieces{.columns = 3};
        for (const Odds odds : {Odds::None, Odds::Pawn, Odds::Knight, Odds::Rook, Odds::Queen}) {
            pieces.options.push_back(controls.button({.key = "odds" + std::to_string(static_cast<int>(odds)),
                                                      .label = odds_label(context().text, odds),
                                                      .chosen = setup_.odds == odds},
                                                     [this, odds] { setup_.odds = odds; }));
        }
        const auto giver = [&](const char* key, std::string label, bool player) {
            return controls.button({.key = key,
                                    .label = std::move(label),
                                    .enabled = setup_.odds != Odds::None,
                                    .chosen = setup_.player_gives_odds == player},
                                   [this, player] { setup_.player_gives_odds = player; });
        };
        return ui::PlainDialog{
            .title = tr("odds"),
            .message =
                tr("One side starts without a piece. Such a game does not count for your rating or records."),
            .blocks = {std::move(pieces),
                       ui::ChoiceBlock{{giver("computerGives", tr("the computer gives"), false),
                                        giver("playerGives", tr("you give"), true)}}},
            .buttons = {done_button(controls)}};
    }

private:
    MatchSetup& setup_;
};

}  // namespace

ui::AnyView odds_link(ui::Context& context, ui::Controls& controls, MatchSetup& setup) {
    const text::Translator& text = context.text;
    std::string shown = odds_label(text, setup.odds);
    if (setup.odds != Odds::None) {
        shown = setup.player_gives_odds ? text.tr("you give {0}", shown) : text.tr("it gives {0}", shown);
    }
    return OptionLink{controls.button({.key = "odds", .label = text.tr("odds"), .detail = shown},
                                      [&context, &setup] { context.stack.open<OddsDialog>(context, setup); }),
                      shown, setup.odds == Odds::None ? ui::Tone::Usual : ui::Tone::Accent};
}

ui::AnyView side_picker(ui::Context& context, ui::Controls& controls, MatchSetup& setup) {
    const bool metal = context.settings.get(metal_board);
    const auto choice = [&](const char* key, Color side) {
        return controls.button({.key = key,
                                .label = side_name(context.text, side),
                                .icon = piece_art({side, PieceType::King}, metal),
                                .chosen = !setup.either_side && setup.player == side},
                               [&setup, side] {
                                   setup.player = side;
                                   setup.either_side = false;
                               });
    };
    return SidePicker{choice("white", Color::White), choice("black", Color::Black), metal,
                      controls.button({.key = "eitherSide",
                                       .label = context.text.trc("a colour", "either"),
                                       .detail = context.text.tr("drawn for each game"),
                                       .chosen = setup.either_side},
                                      [&setup] { setup.either_side = true; })};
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
    ui::Settings& settings = context.settings;
    const auto choice = [&](const char* key, std::string label, bool metal, BoardColours colours) {
        const bool chosen =
            settings.get(metal_board) == metal && (metal || board_colours(settings) == colours);
        const auto choose = [&settings, metal, colours] {
            settings.set(metal_board, metal);
            set_board_colours(settings, colours);
        };
        return ThemeChoice{controls.button({.key = key, .label = std::move(label), .chosen = chosen}, choose),
                           metal, colours};
    };
    const text::Translator& text = context.text;
    return ThemePicker{{choice("wood", text.tr("wood"), false, BoardColours::Wood),
                        choice("meadow", text.tr("meadow"), false, BoardColours::Meadow),
                        choice("sea", text.tr("sea"), false, BoardColours::Sea),
                        choice("metal", text.tr("metal"), true, BoardColours::Wood)}};
}

}  // namespace parlor::chess
