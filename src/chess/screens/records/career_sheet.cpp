#include <fmt/format.h>

#include "chess/screens/match_text.hpp"
#include "chess/screens/records/medal_look.hpp"
#include "chess/screens/records/record_sheets.hpp"
#include "chess/screens/records/records_views.hpp"

namespace parlor::chess {
namespace {

std::string level_task(const text::Translator& text, Medal held) {
    if (held == Medal::None) {
        return text.tr("win a game");
    }
    return held == Medal::Bronze ? text.tr("win without a hint or an undo")
                                 : text.tr("win unassisted with each colour");
}

/// With only its name and its task.
TrophyTile named_tile(const text::Translator& text, const Trophy& trophy) {
    switch (trophy.feat) {
        case Feat::Beat:
            return {.name = std::holds_alternative<Resident>(trophy.opponent)
                                ? opponent_name(text, trophy.opponent)
                                : text.trc("a level", "beat {0}", opponent_name(text, trophy.opponent)),
                    .task = level_task(text, trophy.medal)};
        case Feat::WinAsBlack:
            return {.name = text.trc("a trophy", "black knight"),
                    .task = text.trn("win {0} game as black", "win {0} games as black", trophy.goal)};
        case Feat::Streak:
            return {.name = text.tr("on a roll"),
                    .task = text.trn("win {0} game in a row", "win {0} games in a row", trophy.goal)};
        case Feat::QuickMate:
            return {.name = text.tr("quick mate"),
                    .task = text.tr("mate by move {0}, unassisted", trophy.goal)};
        case Feat::PlayGames:
            return {.name = text.tr("veteran"),
                    .task = text.trn("finish {0} game", "finish {0} games", trophy.goal)};
    }
    return {};
}

TrophyTile trophy_tile(const text::Translator& text, const Trophy& trophy) {
    TrophyTile tile = named_tile(text, trophy);
    const MedalLook look = look_of(trophy.medal);
    tile.art = look.art;
    if (trophy.medal != Medal::None) {
        tile.medal = text.tr(look.name);
        tile.task =
            trophy.medal == Medal::Gold ? text.tr("done: {0}", tile.task) : text.tr("next: {0}", tile.task);
    }
    tile.spoken = fmt::format("{}, {}, {}", tile.name, text.tr(look.name), tile.task);
    return tile;
}

}  // namespace

ui::Sheet career_sheet(const text::Translator& text, const Records& records) {
    ui::Blocks blocks;
    if (const Tally& total = records.overall.total; total.games() == 0) {
        blocks.emplace_back(
            ui::CardBlock{{ui::TextBlock{text.tr("No games yet. Finish a single player game to start your "
                                                 "record, and win it for your first trophy."),
                                         ui::Tone::Strong}}});
    } else {
        blocks.emplace_back(
            ui::FiguresBlock{.figures = {{text.tr("won"), text.number(total.wins), ui::Tone::Accent},
                                         {text.tr("lost"), text.number(total.losses)},
                                         {text.tr("drawn"), text.number(total.draws)}},
                             .large = true});
    }
    if (records.results.unreadable > 0) {
        blocks.emplace_back(ui::TextBlock{
            text.trn("{0} result could not be read: kept, but not counted.",
                     "{0} results could not be read: kept, but not counted.", records.results.unreadable),
            ui::Tone::Warning});
    }
    ui::GridBlock trophies;
    for (const Trophy& trophy : records.trophies) {
        trophies.blocks.emplace_back(trophy_tile(text, trophy));
    }
    blocks.emplace_back(std::move(trophies));
    return {text.tr("career"), std::move(blocks)};
}

}  // namespace parlor::chess
