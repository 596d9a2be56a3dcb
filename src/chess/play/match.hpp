#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "chess/engine/search.hpp"
#include "chess/play/clock.hpp"
#include "chess/play/opponent.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess {

enum class Mode { SinglePlayer, TwoPlayer };

enum class Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Threefold,
    Agreement,
    LockedPosition,
    Resignation,  ///< a draw if the other side could not have mated
    OutOfTime,    ///< a draw if the other side could not have mated
};

struct Outcome {
    Ending ending;
    std::optional<Color> winner;  ///< nothing for a draw

    bool operator==(const Outcome&) const = default;
};

/// What is chosen before the first move.
struct Terms {
    Mode mode = Mode::SinglePlayer;
    Opponent opponent = Level::Easy;
    Color player = Color::White;  ///< the side at the foot of the board; in single player, the human's
    std::optional<TimeControl> clocks{};

    bool operator==(const Terms&) const = default;
};

/// What made a match easier. It clings to the match: going back to an older save does not shed it.
struct Help {
    std::optional<Opponent> weakest;
    bool assisted = false;
};

/// All that a match consists of, and so all that a save holds.
struct MatchState {
    std::uint64_t id = 0;    ///< the same in every save of one match, and in no other match
    std::uint64_t seed = 0;  ///< for the computer's choices
    Terms terms{};
    Game game{};
    std::optional<Outcome> settled{};   ///< an ending that the board does not show
    std::optional<Opponent> weakest{};  ///< of those that have moved
    bool assisted = false;              ///< by a hint or an undo
    std::chrono::milliseconds time_played{};
    /// With clocks, how long each move took, and then the turn in progress.
    std::vector<std::chrono::milliseconds> turns{};

    bool operator==(const MatchState&) const = default;
};

/// A game as people play it: against someone, with draws that come by themselves, and with no way back
/// once it is over.
class Match {
public:
    Match() = default;
    explicit Match(MatchState state);

    const MatchState& state() const { return state_; }
    const Terms& terms() const { return state_.terms; }
    const Game& game() const { return state_.game; }
    const Position& position() const { return game().position(); }

    /// Nothing while the match goes on.
    std::optional<Outcome> outcome() const;
    bool is_computer(Color side) const {
        return terms().mode == Mode::SinglePlayer && side != terms().player;
    }
    bool awaits_computer() const { return !outcome() && is_computer(position().side_to_move()); }
    bool awaits_human() const { return !outcome() && !is_computer(position().side_to_move()); }
    /// The opponent that a result counts against.
    Opponent weakest_opponent() const { return state_.weakest.value_or(terms().opponent); }

    /// Nothing without clocks. They start with the first move.
    std::optional<std::chrono::milliseconds> time_left(Color side) const;
    bool is_low_on_time(Color side) const;
    /// With clocks, how much longer the side to move can afford to think.
    std::optional<std::chrono::milliseconds> move_budget() const;

    /// What to search for a reply or a hint. It depends on the state alone, so a resumed match plays on
    /// as it would have.
    SearchRequest search_request() const;

    /// False, and nothing changes, if the move is illegal or the match is over.
    bool play(Move move);

    /// Against the computer, undo goes back to the player's last turn: two plies, or one before the reply.
    /// Two players may take back one or two. The clocks go back to when that turn began.
    bool can_undo(int plies) const;
    bool undo(int plies);

    /// The human; of two players, the one to move.
    Color resigning_side() const {
        return terms().mode == Mode::SinglePlayer ? terms().player : position().side_to_move();
    }
    /// False if the match is over.
    bool resign();
    /// What resigning now would lead to.
    Outcome resignation() const;
    /// The computer gives up. False unless it is to move.
    bool concede();
    /// False if the match is over. Whether the computer agrees is for `accepts_draw` to say.
    bool agree_draw();

    /// The newcomer does not pay for the time that the last opponent spent on this turn.
    void set_opponent(Opponent opponent);
    void note_hint() { state_.assisted = true; }
    Help help() const { return {state_.weakest, state_.assisted}; }
    /// Takes on the help that another line of this match had.
    void inherit(const Help& other);
    /// Adds to the time played, and runs the clock of the side to move, which may end the match.
    void add_time(std::chrono::milliseconds time);

    /// Ends it in a way that `outcome` does not work out. False if it is over already.
    bool settle(Outcome result);

    bool operator==(const Match&) const = default;

private:
    void note_opponent(const Opponent& opponent);

    MatchState state_;
};

}  // namespace parlor::chess
