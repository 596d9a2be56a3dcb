#include "wordmonger/screens/journey/board_text.hpp"

#include <algorithm>

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {
namespace {

struct PlaceLook {
    std::string_view name;
    std::string_view scene;
    synth::Piece music;
};

/// In the order of `Place`.
constexpr std::array<PlaceLook, place_count> place_looks{{
    {text::mark("the farm"), "scenes/farm", synth::Piece::Farm},
    {text::mark("the market"), "scenes/market", synth::Piece::Market},
    {text::mark("the harbour"), "scenes/harbour", synth::Piece::Harbour},
    {text::mark("the library"), "scenes/library", synth::Piece::Library},
    {text::mark("the observatory"), "scenes/observatory", synth::Piece::Observatory},
}};

const PlaceLook& look_of(Place place) {
    return place_looks.at(static_cast<std::size_t>(place));
}

std::string star_art(bool lit) {
    return lit ? "wordmonger/star-on" : "wordmonger/star-off";
}

std::string wanted_words(const State& state, const text::Translator& text) {
    const WordText words(text, state.language);
    std::string list;
    for (const std::string_view word : themed_words(state)) {
        if (wanted_word_bit(state, word) != 0) {
            list += (list.empty() ? "" : " · ") + words.spelling(word);
        }
    }
    return list;
}

// A message below spells this number out.
static_assert(clear_at_tiles == 2);

}  // namespace

Place place_in(const State& state) {
    return state.on_journey() ? place_of(state.variant.terms->board)
                              : static_cast<Place>((state.level - 1) % place_count);
}

std::string place_name(Place place, const text::Translator& text) {
    return text.tr(look_of(place).name);
}

std::string scene_art(Place place) {
    return std::string(look_of(place).scene);
}

synth::Piece music_of(Place place) {
    return look_of(place).music;
}

std::string board_title(int board, const text::Translator& text) {
    return place_name(place_of(board), text) + " · " + text.number(board);
}

std::string goal_text(const Terms& terms, const text::Translator& text) {
    const BoardPlan& plan = plan_of(terms.board);
    switch (plan.aim) {
        case Aim::Score:
            return text.tr("score {0} points", terms.star_points.front());
        case Aim::Theme:
            return text.tr("spell {0} given words", plan.count);
        case Aim::Eggs:
            return text.tr("bring {0} eggs to the bottom", plan.count);
        case Aim::Clear:
            return text.tr("clear the board");
        case Aim::Locks:
            return text.tr("free {0} locked tiles", plan.count);
        case Aim::Bombs:
            return text.tr("defuse {0} bombs", plan.count);
        case Aim::Archer:
            break;
    }
    return text.tr("outlast the archer for {0}", clock_of(plan.count * ticks_per_second));
}

std::string goal_advice(Aim aim, const text::Translator& text) {
    switch (aim) {
        case Aim::Score:
            return text.tr(
                "A word that is already in line costs no slide. Words of five letters or more earn a bonus.");
        case Aim::Theme:
            return text.tr(
                "All their letters are on the board. Hold a tile, and one slide carries it along its whole "
                "row or column.");
        case Aim::Eggs:
            return text.tr("Eggs do not slide. Play the tiles under an egg, and it falls.");
        case Aim::Clear:
            return text.tr(
                "Use the hard letters early, and keep some vowels. The chicken takes the last two tiles.");
        case Aim::Locks:
            return text.tr("A locked tile does not slide. Build a word through it.");
        case Aim::Bombs:
            return text.tr("Play each bomb in a word before its fuse burns down.");
        case Aim::Archer:
            break;
    }
    return text.tr("Each shot locks a tile. Play locked tiles in words: if {0} are locked at once, he wins.",
                   losing_locks);
}

StarRow star_row(int earned, const text::Translator& text) {
    StarRow row{.spoken = text.trn("{0} star", "{0} stars", earned)};
    for (int star = 0; star < most_stars; ++star) {
        row.stars.push_back(star_art(star < earned));
    }
    return row;
}

StarRow star_row(int earned, const Terms& terms, const text::Translator& text) {
    StarRow row = star_row(earned, text);
    for (const int points : terms.star_points) {
        row.captions.push_back(points > 0 ? text.number(points) : text.tr("goal"));
    }
    row.spoken += ". " + text.tr("Two stars need {0} points, and three need {1}.", terms.star_points[1],
                                 terms.star_points[2]);
    return row;
}

GoalCard goal_card(const State& state, const text::Translator& text) {
    const Terms& terms = *state.variant.terms;
    const auto [done, needed] = goal_progress(state);
    GoalCard card{goal_text(terms, text), wanted_words(state, text), star_row(stars_of(state), text)};
    if (plan_of(state).aim == Aim::Clear) {
        card.detail = text.trn("{0} tile left", "{0} tiles left", state.tiles_left());
    } else if (plan_of(state).aim == Aim::Archer) {
        card.detail = text.tr("{0} to go", clock_of((needed - done) * ticks_per_second));
    } else if (card.detail.empty()) {
        card.detail = text.tr("{0} of {1}", std::min(done, needed), needed);
    }
    return card;
}

std::string allowance_text(const State& state, const text::Translator& text) {
    if (const auto slides = slides_left(state)) {
        return text.trn("{0} slide left", "{0} slides left", *slides);
    }
    if (plan_of(state).aim == Aim::Archer) {
        return text.tr("locked: {0} of {1}", state.board.cells_with(Condition::Locked).size(), losing_locks);
    }
    return text.trn("{0} bomb left", "{0} bombs left", plan_of(state).count - state.run.bombs_defused);
}

}  // namespace parlor::wordmonger
