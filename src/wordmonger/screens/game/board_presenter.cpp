#include "wordmonger/screens/game/board_presenter.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"
#include "wordmonger/screens/game/capital.hpp"
#include "wordmonger/screens/game/countdowns.hpp"

namespace parlor::wordmonger {
namespace {

static_assert(static_cast<int>(Hazard::Cracked) == static_cast<int>(Condition::Cracked));

template <class Kind>
bool any_event_is(const Events& events) {
    return std::ranges::any_of(events,
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

TileMotion motion_of(const Events& events) {
    if (any_event_is<RocketFired>(events)) {
        return TileMotion::Fly;
    }
    return any_event_is<Slid>(events) ? TileMotion::Slide : TileMotion::Fall;
}

/// Where the tile on `cell` would be if the lifted tile were let go.
Cell previewed_cell(Cell cell, const GestureView& gesture) {
    if (!gesture.lifted) {
        return cell;
    }
    const auto move = std::ranges::find(gesture.lifted->moves, cell, &TileMove::from);
    return move == gesture.lifted->moves.end() ? cell : move->to;
}

std::vector<BoardGem> gems_on(const Board& board) {
    std::vector<BoardGem> gems;
    for (const Cell cell : all_cells) {
        if (board.multiplier(cell) > 1) {
            gems.push_back({cell.index(), board.multiplier(cell)});
        }
    }
    return gems;
}

std::vector<BoardEgg> eggs_on(const Board& board) {
    std::vector<BoardEgg> eggs;
    for (const Cell egg : board.eggs()) {
        eggs.push_back({egg.column, egg.index()});
    }
    return eggs;
}

std::vector<int> closed_cells_of(const Board& board) {
    std::vector<int> cells;
    for (const Cell cell : all_cells) {
        if (board.is_closed(cell)) {
            cells.push_back(cell.index());
        }
    }
    return cells;
}

std::optional<BoardHint> hint_marks(const TimedRun& run) {
    const std::optional<Offer>& hint = run.hint();
    if (!hint || run.phase() != TimedRun::Phase::Playing) {
        return std::nullopt;
    }
    const SlideTile slide = hint->slide.value_or(SlideTile{});
    return BoardHint{hint->submit.from.index(), hint->submit.to.index(), hint->slide.has_value(),
                     slide.from.index(), slide.to.index()};
}

BoardAlarm alarm_in(const State& state) {
    if (const auto bomb = most_burnt_bomb(state.board); bomb && is_about_to_explode(*bomb)) {
        return BoardAlarm::Bomb;
    }
    return rush_seconds(state) > 0 ? BoardAlarm::Rush : BoardAlarm::None;
}

}  // namespace

void BoardPresenter::follow(const TimedRun& run, const Events& events) {
    if (!events.empty()) {
        track(run.state().board, run.session().view(), motion_of(events));
    }
}

LetterBoard BoardPresenter::render(const TimedRun& run) {
    // Between levels the next one is already dealt, but stays out of sight until the player is ready.
    const Board board = run.phase() == TimedRun::Phase::BetweenLevels ? Board() : run.state().board;
    const bool hidden = run.phase() == TimedRun::Phase::Paused && !run.watched();
    const GestureView gesture = run.session().view();
    track(board, gesture, TileMotion::Slide);
    update_cell_names(board, hidden);
    update_chicken(run);

    std::vector<BoardTile> tiles;
    tiles.reserve(tracks_.size());
    for (const Track& each : tracks_) {
        tiles.push_back(tile_view(each, hidden, run.state().language));
    }
    return {
        .spoken = text_.trc("wordmonger", "board"),
        .size = board_size,
        .time_passes = run.phase() == TimedRun::Phase::Playing,
        .tiles = std::move(tiles),
        .gems = gems_on(board),
        .eggs = eggs_on(board),
        .closed_cells = closed_cells_of(board),
        .cell_names = cell_names_,
        .cursor = gesture.cursor.index(),
        .chicken = chicken_,
        .hint = hint_marks(run),
        .alarm = alarm_in(run.state()),
    };
}

void BoardPresenter::track(const Board& board, const GestureView& gesture, TileMotion motion) {
    std::erase_if(tracks_, [&](const Track& each) {
        const bool in_place = board[each.cell] && board[each.cell]->id == each.tile.id;
        return !in_place && !board.find(each.tile.id);
    });
    // From the bottom up, so that each column's new tiles start stacked in order above the board.
    std::array<int, board_size> stacked{};
    for (const Cell cell : all_cells | std::views::reverse) {
        const std::optional<Tile>& tile = board[cell];
        if (!tile) {
            continue;
        }
        const Cell shown = previewed_cell(cell, gesture);
        auto found = std::ranges::find(tracks_, tile->id, [](const Track& each) { return each.tile.id; });
        if (found == tracks_.end()) {
            found = tracks_.insert(
                found, {.key = ++last_key_, .cell = shown, .entry_row = -++stacked[shown.column]});
        } else if (found->cell != shown) {
            found->cell = shown;
            found->motion = motion;
        }
        found->tile = *tile;
        found->selected = std::ranges::count(gesture.selected, cell) > 0;
        found->lifted = gesture.lifted && gesture.lifted->from == cell;
    }
}

BoardTile BoardPresenter::tile_view(const Track& track, bool hidden, WordLanguage language) {
    BoardTile view{.key = track.key,
                   .motion = track.motion,
                   .cell = track.cell.index(),
                   .entry_row = track.entry_row,
                   .selected = track.selected,
                   .lifted = track.lifted};
    if (hidden) {
        return view;
    }
    const Tile& tile = track.tile;
    view.letter = capital(tile.letter);
    view.value = letter_value(tile.letter, language);
    view.hazard = static_cast<Hazard>(tile.condition);
    if (tile.condition == Condition::Bomb) {
        view.fuse_seconds = fuse_seconds(tile);
        view.fuse_share = static_cast<double>(view.fuse_seconds * ticks_per_second) / fuse_ticks;
        view.warned = is_about_to_explode(tile);
    }
    return view;
}

/// Only the cells that have changed are put into words again.
void BoardPresenter::update_cell_names(const Board& board, bool hidden) {
    std::array<const Track*, cell_count> occupants{};
    for (const Track& each : tracks_) {
        occupants[each.cell.index()] = &each;
    }
    for (const Cell cell : all_cells) {
        CellContents contents{.hidden = hidden,
                              .closed = board.is_closed(cell),
                              .egg = board.has_egg(cell),
                              .multiplier = board.multiplier(cell)};
        if (const Track* occupant = occupants[cell.index()]) {
            contents.letter = occupant->tile.letter;
            contents.condition = occupant->tile.condition;
            contents.selected = occupant->selected;
        }
        if (contents != std::exchange(named_contents_[cell.index()], contents)) {
            cell_names_[cell.index()] = cell_name(cell, contents);
        }
    }
}

std::string BoardPresenter::cell_name(Cell cell, const CellContents& contents) const {
    if (contents.closed || contents.egg) {
        return text_.tr("{0}, column {1}, row {2}", contents.egg ? text_.tr("egg") : text_.tr("plank"),
                        cell.column + 1, cell.row + 1);
    }
    if (contents.hidden) {
        return text_.tr("hidden tile");
    }
    std::string name =
        text_.tr("{0}, column {1}, row {2}", contents.letter ? capital(*contents.letter) : text_.tr("empty"),
                 cell.column + 1, cell.row + 1);
    if (contents.multiplier > 1) {
        name += ", " + text_.tr("gem times {0}", contents.multiplier);
    }
    if (contents.condition == Condition::Bomb) {
        name += ", " + text_.tr("bomb");
    } else if (contents.condition == Condition::Locked) {
        name += ", " + text_.tr("locked");
    } else if (contents.condition == Condition::Cracked) {
        name += ", " + text_.tr("cracked");
    }
    return contents.selected ? name + ", " + text_.tr("selected") : name;
}

/// She moves with every tick, but her view is renewed only when the clock's is, or her pace changes.
void BoardPresenter::update_chicken(const TimedRun& run) {
    const State& state = run.state();
    if (!state.bird) {
        chicken_.reset();
        return;
    }
    const int speed = run.phase() == TimedRun::Phase::Playing ? run.speed() : 0;
    const std::pair moment{state.run.ticks / ticks_per_second, speed};
    if (moment != std::exchange(chicken_moment_, moment) || !chicken_) {
        const auto time_left =
            tick_time * std::max(0, state.tuning().bird_crossing_ticks - state.bird->ticks);
        chicken_ =
            ChickenView{text_.tr("chicken"), bird_position_thousandths(*state.bird, state.tuning()) / 1000.0,
                        speed == 0 ? 0 : static_cast<int>(time_left.count()) / speed};
    }
}

}  // namespace parlor::wordmonger
