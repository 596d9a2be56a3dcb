#pragma once

#include <string>

#include "wordmonger/screens/game/news.hpp"
#include "wordmonger/screens/game/timed_run.hpp"

namespace parlor::wordmonger {

/// What a screen reader's user can ask to hear.
enum class BoardReport { Row, Column, Status };

/// Tells a screen reader what happens in a run, and how the board and the run stand when asked.
class Commentary {
public:
    explicit Commentary(ui::Context& context) : text_(context.text), effects_(context.effects) {}

    /// Says whatever has changed in the gesture under way and in the hint.
    void follow(const TimedRun& run);
    /// Says where a slide or a rocket has left the tiles.
    void say_moves(const Event& event, const State& state) const;
    void say_news(const News& news, const State& state) const;
    void report(BoardReport wanted, const Session& session) const;

private:
    std::string place(Cell cell) const;
    std::string hint_text(const Offer& hint, WordLanguage language) const;
    void say_line(const Board& board, Cell through, bool across) const;
    void say_status(const State& state) const;

    const text::Translator& text_;
    ui::Effects& effects_;
    std::string said_letters_;
    std::string said_hint_;
    bool said_blocked_ = false;
};

}  // namespace parlor::wordmonger
