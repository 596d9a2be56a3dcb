#include "chess/screens/setup/opponent_blocks.hpp"

#include "chess/screens/castle_text.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/records/medal_look.hpp"
#include "chess/screens/setup/engine_dialog.hpp"
#include "chess/screens/setup/setup_views.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

constexpr std::array classic_levels{Level::Easy, Level::Intermediate, Level::Hard};

bool is_on_first_page(const Opponent& opponent) {
    return std::holds_alternative<Resident>(opponent) ||
           std::ranges::any_of(classic_levels, [&](Level level) { return opponent == Opponent(level); });
}

std::string strength_of(const Opponent& opponent) {
    const auto points = rating_of(opponent);
    return points ? std::to_string(*points) : "UCI";
}

std::string line_on(const text::Translator& text, const Opponent& opponent) {
    const auto* engine = std::get_if<OutsideEngine>(&opponent);
    if (engine == nullptr || engine->name.empty()) {
        return opponent_detail(text, opponent);
    }
    return text.trc("an engine and a time", "{0}, at {1} a move", engine->name,
                    seconds_text(text, engine->move_time));
}

/// A resident by its name, a level by its number, and the other two kinds after every `Level`.
std::string opponent_key(const Opponent& opponent) {
    if (const auto* resident = std::get_if<Resident>(&opponent)) {
        return std::string(name(*resident));
    }
    const auto* level = std::get_if<Level>(&opponent);
    const std::size_t number = level != nullptr ? static_cast<std::size_t>(*level)
                                                : static_cast<std::size_t>(Level::Hint) + opponent.index();
    return "level" + std::to_string(number);
}

ui::Control opponent_control(const text::Translator& text, const Opponent& opponent,
                             const MatchSetup& setup) {
    const std::string rated =
        rating_of(opponent) ? text.tr("rated about {0}", strength_of(opponent)) + ", " : "";
    return {.key = opponent_key(opponent),
            .label = opponent_name(
                text, std::holds_alternative<OutsideEngine>(opponent) ? OutsideEngine{} : opponent),
            .detail = rated + line_on(text, opponent),
            .chosen = share_records(opponent, setup.opponent)};
}

/// Nothing for "match me" and outside engines.
const Standing* standing_against(const Opponent& opponent, const MatchSetup& setup) {
    const std::vector<Opponent> named = named_opponents();
    const auto place = static_cast<std::size_t>(std::ranges::find(named, opponent) - named.begin());
    return place < setup.standings.size() ? &setup.standings[place] : nullptr;
}

std::string record_text(const text::Translator& text, const Standing* standing) {
    if (standing == nullptr || standing->total.games() == 0) {
        return standing == nullptr ? "" : text.tr("not played yet");
    }
    const Tally& total = standing->total;
    return total.draws == 0
               ? text.tr("won {0} · lost {1}", total.wins, total.losses)
               : text.tr("won {0} · lost {1} · drawn {2}", total.wins, total.losses, total.draws);
}

/// The opponents that the first page has no room for. Choosing one closes it.
class MoreOpponentsDialog : public ui::Screen {
public:
    MoreOpponentsDialog(ui::Context& context, MatchSetup& setup)
        : Screen(context, Kind::Dialog), setup_(setup) {}

    ui::AnyView render(ui::Controls& controls) override {
        ui::PlainDialog dialog{.title = tr("more opponents"), .buttons = {cancel_button(controls)}};
        std::vector<Opponent> others{setup_.matched};
        std::ranges::copy_if(opponent_levels, std::back_inserter(others),
                             [](Level level) { return !is_on_first_page(level); });
        if (context().host.programs() != nullptr) {
            others.emplace_back(setup_.engine);
        }
        for (const Opponent& opponent : others) {
            dialog.blocks.emplace_back(
                OpponentRow{controls.button(opponent_control(context().text, opponent, setup_),
                                            [this, opponent] { choose(opponent); }),
                            strength_of(opponent), line_on(context().text, opponent)});
        }
        return dialog;
    }

private:
    void choose(const Opponent& opponent) {
        close();
        if (std::holds_alternative<OutsideEngine>(opponent)) {
            context().stack.open<EngineDialog>(context(), setup_);
        } else {
            setup_.opponent = opponent;
        }
    }

    MatchSetup& setup_;
};

}  // namespace

void add_opponents(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls, MatchSetup& setup,
                   Portraits portraits) {
    const text::Translator& text = context.text;
    const auto choice = [&](ui::Control control, const Opponent& opponent) {
        return controls.button(std::move(control), [&setup, opponent] { setup.opponent = opponent; });
    };
    const Opponent& chosen = setup.opponent;
    const bool shows_rating =
        std::holds_alternative<Level>(chosen) || std::holds_alternative<Matched>(chosen);
    CastlePicker castle{
        .label = text.tr("opponent"),
        .small = portraits == Portraits::Small,
        .name = opponent_name(text, chosen) + (shows_rating ? " · " + strength_of(chosen) : ""),
        .record = record_text(text, standing_against(chosen, setup)),
        .line = line_on(text, chosen)};
    for (const Resident resident : residents) {
        const Standing* standing = standing_against(resident, setup);
        const Medal medal = standing != nullptr ? medal_for(*standing) : Medal::None;
        ui::Control control = opponent_control(text, resident, setup);
        control.icon = portrait_of(resident);
        control.detail += " " + record_text(text, standing) +
                          (medal == Medal::None ? "" : ", " + text.tr(look_of(medal).name));
        castle.options.push_back({choice(std::move(control), resident), strength_of(resident),
                                  medal == Medal::None ? "" : std::string(look_of(medal).art)});
    }
    blocks.emplace_back(std::move(castle));

    ui::ChoiceBlock levels;
    for (const Level level : classic_levels) {
        levels.options.push_back(choice(opponent_control(text, level, setup), level));
    }
    blocks.emplace_back(std::move(levels));
    const std::string other = is_on_first_page(chosen) ? "" : opponent_name(text, chosen);
    blocks.emplace_back(OptionLink{
        controls.button({.key = "moreOpponents", .label = text.tr("more opponents"), .detail = other},
                        [&context, &setup] { context.stack.open<MoreOpponentsDialog>(context, setup); }),
        other, ui::Tone::Accent});
}

}  // namespace parlor::chess
