#include "wordmonger/screens/game/commentary.hpp"

#include <utility>

#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/screens/game/capital.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {
namespace {

/// "F U N", which a voice reads letter by letter.
std::string spelt_out(const std::string& letters) {
    std::string spelt;
    for (const char letter : letters) {
        spelt += (spelt.empty() ? "" : " ") + capital(letter);
    }
    return spelt;
}

}  // namespace

void Commentary::follow(const TimedRun& run) {
    const GestureView gesture = run.session().view();
    if (const std::string letters = run.state().board.spell(gesture.selected);
        letters != std::exchange(said_letters_, letters)) {
        effects_.say(spelt_out(letters));
        if (const auto score = run.session().current_word().score) {
            effects_.say(text_.tr("+{0}", score->points));
        }
    }
    const bool blocked = gesture.lifted && gesture.lifted->blocked;
    if (!std::exchange(said_blocked_, blocked) && blocked) {
        effects_.say(text_.tr("a lock is in the way"));
    }
    const std::optional<Offer>& offer = run.hint();
    if (const std::string hint = offer ? hint_text(*offer, run.state().language) : "";
        hint != std::exchange(said_hint_, hint)) {
        effects_.say(hint);
    }
}

void Commentary::say_moves(const Event& event, const State& state) const {
    if (const auto* slid = std::get_if<Slid>(&event)) {
        const TileMove& carried = slid->moves.front();
        say_line(state.board, carried.to, carried.from.row == carried.to.row);
    } else if (std::holds_alternative<EggGathered>(event)) {
        effects_.say(goal_card(state, text_).detail);
    } else if (const auto* rocket = std::get_if<RocketFired>(&event)) {
        effects_.say(place(rocket->moves.front().from));
        effects_.say(place(rocket->moves.front().to));
    }
}

void Commentary::say_news(const News& news, const State& state) const {
    effects_.say(news.headline);
    effects_.say(news.detail);
    if (news.cell) {
        effects_.say(place(*news.cell));
    }
    if (news.points > 0) {
        effects_.say(text_.tr("+{0}", news.points));
        effects_.say(text_.tr("score {0}", state.run.points));
    }
}

void Commentary::report(BoardReport wanted, const Session& session) const {
    if (wanted == BoardReport::Status) {
        say_status(session.state());
    } else {
        say_line(session.state().board, session.view().cursor, wanted == BoardReport::Row);
    }
}

std::string Commentary::place(Cell cell) const {
    return text_.tr("column {0}, row {1}", cell.column + 1, cell.row + 1);
}

std::string Commentary::hint_text(const Offer& hint, WordLanguage language) const {
    return text_.tr("hint: {0}", WordText(text_, language).spelling(hint.scored.word)) + ". " +
           (hint.slide ? text_.tr("slide from {0} to {1}", place(hint.slide->from), place(hint.slide->to))
                       : text_.tr("it runs from {0} to {1}", place(hint.submit.from), place(hint.submit.to)));
}

void Commentary::say_line(const Board& board, Cell through, bool across) const {
    std::string letters;
    for (int step = 0; step < board_size; ++step) {
        const Cell cell = across ? Cell{step, through.row} : Cell{through.column, step};
        if (!board.is_closed(cell)) {
            const std::string other = board.has_egg(cell) ? text_.tr("egg") : text_.tr("empty");
            letters += (letters.empty() ? "" : ", ") + (board[cell] ? capital(board[cell]->letter) : other);
        }
    }
    effects_.say(across ? text_.tr("row {0}: {1}", through.row + 1, letters)
                        : text_.tr("column {0}: {1}", through.column + 1, letters));
}

/// The most urgent comes first.
void Commentary::say_status(const State& state) const {
    for (const Cell cell : all_cells) {
        if (const auto& tile = state.board[cell]; tile && tile->condition == Condition::Bomb) {
            effects_.say(text_.tr("bomb · {0} s", fuse_seconds(*tile)) + ", " + capital(tile->letter) + ", " +
                         place(cell));
        }
    }
    if (rush_seconds(state) > 0) {
        effects_.say(text_.tr("rush · {0} s", rush_seconds(state)));
    }
    if (state.bird) {
        effects_.say(text_.tr("chicken") + ", " + place(bird_cell(*state.bird, state.tuning())));
    }
    effects_.say(text_.tr("score {0}", state.run.points));
    if (state.on_journey()) {
        const GoalCard goal = goal_card(state, text_);
        effects_.say(goal.goal + ", " + goal.detail);
        effects_.say(allowance_text(state, text_));
        return;
    }
    effects_.say(text_.trn("{0} tile left", "{0} tiles left", state.tiles_left()));
    if (!state.bonus.word.empty()) {
        effects_.say(text_.tr("bonus word") + ", " +
                     WordText(text_, state.language).spelling(state.bonus.word) +
                     (state.under_pressure() ? ", " + text_.tr("{0} s", bonus_seconds(state)) : ""));
    }
}

}  // namespace parlor::wordmonger
