#include "wordmonger/rules/figures.hpp"

#include <utility>

namespace parlor::wordmonger {

void Figures::add_word(const PlayedWord& played) {
    points += played.points;
    ++words;
    letters += static_cast<int>(played.word.size());
    if (played.points > best.points) {
        best = played;
    }
    if (std::pair(played.word.size(), played.points) > std::pair(longest.word.size(), longest.points)) {
        longest = played;
    }
}

void Powers::add_word(int letters, int quality_tenths, const Tuning& tuning) {
    const int quality = quality_tenths * 100;
    word_thousandths +=
        word_thousandths == 0 ? quality : (quality - word_thousandths) / tuning.word_power_span_words;
    speed_thousandths += letters * 60 * 1000 / tuning.speed_power_span_seconds;
}

void Powers::pass_second(const Tuning& tuning) {
    // The division rounds down, so an idle player's speed does reach zero.
    const int span = tuning.speed_power_span_seconds;
    speed_thousandths = speed_thousandths * (span - 1) / span;
}

}  // namespace parlor::wordmonger
