#pragma once

#include <optional>
#include <vector>

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/score.hpp"

namespace parlor::wordmonger {

/// A word that the player could have, and how.
struct Offer {
    /// The slide that forms the word, unless it is readable already.
    std::optional<SlideTile> slide;
    SubmitWord submit;
    /// The tiles are where they stand after the slide.
    ScoredWord scored;
    WordInfo info;
};

/// Every word that can be played as the board stands.
std::vector<Offer> readable_words(const State& state, const Lexicon& lexicon);

/// The words that `slide` forms, once tiles have broken and fallen; none if it would be refused. Like a
/// player, the solver does not know what the reserve or the rocket will bring.
std::vector<Offer> words_after_slide(const State& state, SlideTile slide, const Lexicon& lexicon);

/// The words of every legal slide. A word is listed once for each way to form it.
std::vector<Offer> words_one_slide_away(const State& state, const Lexicon& lexicon);

/// The best way to play each word, most points first. Among equals, one without a slide wins.
std::vector<Offer> best_per_word(std::vector<Offer> offers);

}  // namespace parlor::wordmonger
