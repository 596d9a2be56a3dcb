#pragma once

#include <memory>
#include <optional>

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// The largest SCOWL list of everyday words.
inline constexpr int everyday_scowl_size = 35;

/// Models of people, made to tune the balance and to test long runs.
enum class PlayerKind {
    /// Submits two random runs of tiles a second, and never slides.
    Swiper,
    /// Knows everyday words, notices a few of those on offer, and acts every 4 s.
    Casual,
    /// Knows rare words, plans several slides for long words and gems, and acts every 1.5 s.
    Expert,
    /// Thinks harder than the expert, but with only the everyday words that the game may suggest.
    /// It proves the journey's boards.
    Solver,
};

/// Sees what a person sees (never the reserve or the rolls to come) and answers with a person's commands.
class SimulatedPlayer {
public:
    virtual ~SimulatedPlayer() = default;

    virtual int ticks_per_action() const = 0;

    /// Nothing if the player lets this turn pass.
    virtual std::optional<Command> act(const State& state) = 0;
};

/// `random` makes the player's own choices. The lexicon must outlive the player.
std::unique_ptr<SimulatedPlayer> make_player(PlayerKind kind, Random random, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
