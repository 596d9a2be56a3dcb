#pragma once

// Choosing the terms of a match, and starting one. A screen recalls a `MatchSetup`, lets the blocks of
// setup_blocks.hpp edit it, and then makes a match of it.

#include <optional>

#include "chess/play/match.hpp"
#include "chess/play/starts.hpp"
#include "chess/saves/career.hpp"
#include "chess/screens/chess_module.hpp"

namespace parlor::chess {

/// Terms while the player is choosing them.
struct MatchSetup {
    Mode mode = Mode::SinglePlayer;
    Opponent opponent = Level::Beginner;
    /// What "match me" stands for, as the results were when the setup was recalled.
    Matched matched{};
    /// Against each of `named_opponents`, likewise.
    std::vector<Standing> standings{};
    /// The outside engine last chosen, which is remembered while a level is. It has no name at first.
    OutsideEngine engine{};
    Color player = Color::White;
    /// The player's side is drawn for each game.
    bool either_side = false;
    Variant variant = Variant::Standard;
    Odds odds = Odds::None;
    /// Otherwise the computer does.
    bool player_gives_odds = false;
    /// The player's clock. No initial time means no clocks.
    Allowance clock{};
    /// The other side's, if it differs.
    std::optional<Allowance> other_clock{};
};

/// That of the last game that was set up against the computer.
MatchSetup usual_setup(const ui::Context& context);
MatchSetup setup_of(const ui::Context& context, const Match& match);

/// The chosen opponent. An outside engine may run from now on.
Opponent confirm_opponent(ui::Context& context, const MatchSetup& setup);

/// A match from the start, whose setup becomes the usual one.
Match new_match(ChessModule& chess, MatchSetup setup);
Match new_two_player_match(ChessModule& chess);
/// A match without clocks from `position`, with the player on the side to move.
Match new_match_from(ChessModule& chess, const MatchSetup& setup, const Position& position);

/// A new match on the terms of `match`. Chess960 is shuffled again, and "match me" follows the latest
/// results.
Match restarted(ChessModule& chess, const Match& match);
/// The same, with the clocks and the variant of `setup`.
Match restarted(ChessModule& chess, const Match& match, const MatchSetup& setup);

}  // namespace parlor::chess
