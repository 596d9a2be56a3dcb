#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "wordmonger/rules/list_lexicon.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {

inline const Tuning& latest_tuning = latest_rules().tuning;

/// A board's lowest rows, top one first. A dot, or the end of a short row, is empty; a capital is locked.
using Rows = std::vector<std::string>;

inline State state_with(const Rows& rows) {
    State state;
    int row = board_size - static_cast<int>(rows.size());
    for (const std::string& letters : rows) {
        for (int column = 0; column < std::ssize(letters); ++column) {
            if (const char mark = letters[column]; mark != '.') {
                const bool locked = mark < 'a';
                state.board[{column, row}] =
                    Tile{state.next_tile_id++, locked ? char(mark - 'A' + 'a') : mark,
                         locked ? Condition::Locked : Condition::Plain};
            }
        }
        ++row;
    }
    state.board_changed = true;
    return state;
}

/// `rows` on top of three rows of `x`: too many tiles for Rush. The lowest of `rows` is row 3.
inline State crowded_state_with(Rows rows) {
    rows.insert(rows.end(), 3, "xxxxxxx");
    return state_with(rows);
}

inline Rows rows_of(const Board& board) {
    Rows rows(board_size);
    for (const Cell cell : all_cells) {
        const char letter = board[cell] ? board[cell]->letter : '.';
        rows[cell.row] += board.has_tile(cell, Condition::Locked) ? char(letter - 'a' + 'A') : letter;
    }
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of('.') + 1);
    }
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &std::string::empty));
    return rows;
}

template <class Kind, class Variant>
std::vector<Kind> only(const std::vector<Variant>& events) {
    std::vector<Kind> found;
    for (const Variant& event : events) {
        if (const auto* match = std::get_if<Kind>(&event)) {
            found.push_back(*match);
        }
    }
    return found;
}

/// A state under test, and the events of the last thing done to it.
struct Scene {
    State state;
    ListLexicon lexicon;
    Events events{};

    void play(const Command& command) {
        Outcome outcome = obey(state, command, lexicon);
        state = std::move(outcome.state);
        events = std::move(outcome.events);
    }

    void wait(int ticks) {
        events.clear();
        for (int tick = 0; tick < ticks; ++tick) {
            Outcome outcome = step(std::move(state), {}, lexicon);
            state = std::move(outcome.state);
            events.insert(events.end(), outcome.events.begin(), outcome.events.end());
        }
    }

    void set_level_age(int ticks) { state.run.ticks = state.this_level.ticks = ticks; }

    template <class Kind>
    bool saw() const {
        return !only<Kind>(events).empty();
    }

    /// Throws, and so fails the test, if there is no such event.
    template <class Kind>
    Kind first() const {
        return only<Kind>(events).at(0);
    }
};

constexpr int seconds(int count) {
    return count * 50;
}

}  // namespace parlor::wordmonger
