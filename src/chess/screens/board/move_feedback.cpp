#include "chess/screens/board/move_feedback.hpp"

#include "chess/screens/board/board_words.hpp"

namespace parlor::chess {

void sound_move(ui::Effects& effects, const Position& before, Move move, bool by_computer, Jails jails) {
    constexpr std::chrono::milliseconds piece_lands{110};
    constexpr std::chrono::milliseconds move_settles{260};
    constexpr std::chrono::milliseconds jail_reached{560};

    effects.play(recipe(Cue::SelectDestination), piece_lands);
    if (before.captured_by(move)) {
        effects.play(recipe(Cue::Capture), piece_lands);
        if (jails == Jails::Shown) {
            effects.play(recipe(Cue::JailClosing), jail_reached);
        }
    }
    if (move.is_castling()) {
        effects.play(recipe(Cue::Castle), move_settles);
    }
    if (move.promotion()) {
        effects.play(recipe(by_computer ? Cue::CrowningBad : Cue::CrowningGood), piece_lands);
    }
    const Position after = before.play(move);
    if (after.in_check() && after.has_legal_move()) {
        effects.play(recipe(by_computer ? Cue::CheckBad : Cue::CheckGood), move_settles);
    } else if (after.in_check()) {
        effects.play(recipe(by_computer ? Cue::CheckmateBad : Cue::CheckmateGood), move_settles);
    }
}

void announce_move(ui::Context& context, const Position& before, Move move, bool by_computer, Jails jails) {
    sound_move(context.effects, before, move, by_computer, jails);
    context.effects.say(move_words(context.text, before, move));
}

}  // namespace parlor::chess
