#pragma once

#include <string>

#include "synth/music.hpp"
#include "text/translator.hpp"
#include "wordmonger/rules/journey/plan.hpp"
#include "wordmonger/rules/state.hpp"
#include "wordmonger/screens/journey/journey_views.hpp"

// The journey's places and boards, in words, pictures and music.
namespace parlor::wordmonger {

/// Where a run is played. Away from the journey, each level moves on a place.
Place place_in(const State& state);

std::string place_name(Place place, const text::Translator& text);
std::string scene_art(Place place);
synth::Piece music_of(Place place);

/// "the farm · 7"
std::string board_title(int board, const text::Translator& text);

std::string goal_text(const Terms& terms, const text::Translator& text);

/// How such a goal is reached, for whoever meets it first.
std::string goal_advice(Aim aim, const text::Translator& text);

/// The first `earned` are lit.
StarRow star_row(int earned, const text::Translator& text);

/// The same, with the points that each needs.
StarRow star_row(int earned, const Terms& terms, const text::Translator& text);

// These two are only for a run that is `on_journey`.

GoalCard goal_card(const State& state, const text::Translator& text);

/// What is running out: slides, or the archer's locks. On a board of bombs, how many are still to defuse.
std::string allowance_text(const State& state, const text::Translator& text);

}  // namespace parlor::wordmonger
