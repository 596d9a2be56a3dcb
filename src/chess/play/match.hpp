#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "chess/engine/level.hpp"
#include "chess/engine/search.hpp"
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
    Resignation
};

struct Outcome {
    Ending ending;
    std::optional<Color> winner;  ///< nothing for a draw

    bool operator==(const Outcome&) const = default;
};

/// What is chosen before the first move.
struct Terms {
    Mode mode = Mode::SinglePlayer;
    Level level = Level::Easy;    ///< one of `opponent_levels`
    Color player = Color::White;  ///< the side at the foot of the board; in single player, the human's

    bool operator==(const Terms&) const = default;
};

/// What made a match easier. It clings to the match: going back to an older save does not shed it.
struct Help {
    std::optional<Level> lowest_level;
    bool assisted = false;
};

/// All that a match consists of, and so all that a save holds.
struct MatchState {
    std::uint64_t id = 0;    ///< the same in every save of one match, and in no other match
    std::uint64_t seed = 0;  ///< for the computer's choices
    Terms terms{};
    Game game{};
    std::optional<Outcome> settled{};     ///< an ending that the board does not show
    std::optional<Level> lowest_level{};  ///< of those that the computer has moved at
    bool assisted = false;                ///< by a hint or an undo
    std::chrono::milliseconds time_played{};

    bool operator==(const MatchState&) const = default;
};

/// A game as people play it: against someone, with draws that come by themselves, and with no way back
/// once it is over.
class Match {
public:
    explicit Match(MatchState state = {}) : state_(std::move(state)) {}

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
    /// The level that a result counts at.
    Level lowest_level() const { return state_.lowest_level.value_or(terms().level); }

    /// What to search for a reply or a hint. It depends on the state alone, so a resumed match plays on
    /// as it would have.
    SearchRequest search_request() const;

    /// False, and nothing changes, if the move is illegal or the match is over.
    bool play(Move move);

    /// Against the computer, undo goes back to the player's last turn: two plies, or one before the reply.
    /// Two players may take back one or two.
    bool can_undo(int plies) const;
    bool undo(int plies);

    /// The human resigns; of two players, the one to move. False if the match is over.
    bool resign();
    /// False if the match is over. Whether the computer agrees is for `answer_draw_offer` to say.
    bool agree_draw();

    void set_level(Level level) { state_.terms.level = level; }
    void note_hint() { state_.assisted = true; }
    Help help() const { return {state_.lowest_level, state_.assisted}; }
    /// Takes on the help that another line of this match had.
    void inherit(const Help& other);
    void add_time(std::chrono::milliseconds time) { state_.time_played += time; }

    bool operator==(const Match&) const = default;

private:
    bool settle(Outcome result);

    MatchState state_;
};

}  // namespace parlor::chess
