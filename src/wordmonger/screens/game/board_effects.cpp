#include "wordmonger/screens/game/board_effects.hpp"

#include "wordmonger/rules/tiles/tile_set.hpp"
#include "wordmonger/screens/game/capital.hpp"

namespace parlor::wordmonger {
namespace {

CellEffect at_cells(CellLook look, const std::vector<Cell>& cells) {
    CellEffect effect{look};
    for (const Cell cell : cells) {
        if (cell.on_board()) {
            effect.cells.push_back(cell.index());
        }
    }
    return effect;
}

struct EffectMaker {
    WordLanguage language;

    ui::AnyView operator()(const WordAccepted& event) const {
        WordEffect effect{.points = event.score.points};
        for (const auto& [tile, cell] : event.tiles) {
            effect.letters.push_back(capital(tile.letter));
            effect.values.push_back(letter_value(tile.letter, language));
            effect.cells.push_back(cell.index());
        }
        return effect;
    }
    ui::AnyView operator()(const WordRefused& event) const {
        return at_cells(CellLook::Refusal, event.cells);
    }
    ui::AnyView operator()(const SlideRefused& event) const {
        return at_cells(CellLook::Refusal, event.reason == SlideRefusal::Locked
                                               ? event.locks
                                               : std::vector{event.from, event.to});
    }
    ui::AnyView operator()(const BombLit& event) const { return on(event.bomb, CellLook::Ignition); }
    ui::AnyView operator()(const BombWarning& event) const { return on(event.bomb, CellLook::Ignition); }
    ui::AnyView operator()(const BombDefused& event) const { return on(event.bomb, CellLook::Smoke); }
    ui::AnyView operator()(const BombFizzled& event) const { return on(event.bomb, CellLook::Smoke); }
    ui::AnyView operator()(const BombExploded& event) const { return on(event.bomb, CellLook::Blast); }
    ui::AnyView operator()(const TileLocked& event) const {
        if (event.cause == LockCause::Archer) {
            return RocketEffect{event.tile.cell.index(), event.tile.cell.index()};
        }
        return on(event.tile, CellLook::Freeze);
    }

    ui::AnyView operator()(const EggGathered& event) const {
        return at_cells(CellLook::Fright, {event.cell});
    }
    ui::AnyView operator()(const LocksOpened& event) const {
        CellEffect effect{CellLook::Thaw};
        for (const PlacedTile& opened : event.tiles) {
            effect.cells.push_back(opened.cell.index());
        }
        return effect;
    }
    ui::AnyView operator()(const RocketFired& event) const {
        return RocketEffect{event.moves.front().from.index(), event.moves.front().to.index()};
    }
    ui::AnyView operator()(const BirdScared& event) const { return at_cells(CellLook::Fright, {event.cell}); }
    ui::AnyView operator()(const EggLaid& event) const { return on(event.target, CellLook::Egg); }
    ui::AnyView operator()(const TileBroke& event) const { return on(event.tile, CellLook::Shatter); }
    ui::AnyView operator()(const auto& /*event*/) const { return {}; }

    static CellEffect on(const PlacedTile& placed, CellLook look) { return at_cells(look, {placed.cell}); }
};

}  // namespace

ui::AnyView effect_of(const Event& event, WordLanguage language) {
    return std::visit(EffectMaker{language}, event);
}

}  // namespace parlor::wordmonger
