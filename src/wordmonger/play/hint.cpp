#include "wordmonger/play/hint.hpp"

#include <algorithm>
#include <iterator>

namespace parlor::wordmonger {

std::optional<Offer> best_hint(const State& state, const Lexicon& lexicon) {
    std::vector<Offer> offers = readable_words(state, lexicon);
    std::ranges::move(words_one_slide_away(state, lexicon), std::back_inserter(offers));
    std::erase_if(offers, [](const Offer& offer) { return !offer.info.suggestible; });
    offers = best_per_word(std::move(offers));
    return offers.empty() ? std::nullopt : std::optional(std::move(offers.front()));
}

std::optional<Offer> hint_after(Offer hint, const Command& command) {
    const auto* made = std::get_if<SlideTile>(&command);
    if (made == nullptr || !hint.slide) {
        return std::nullopt;
    }
    const auto [from, to] = *hint.slide;
    const std::vector<Cell> way = line_between(from, to);
    const bool same_swap = way.size() == 2 && *made == SlideTile{to, from};
    if (*made == *hint.slide || same_swap) {
        hint.slide.reset();
        return hint;
    }
    // Keys carry a tile one cell at a time.
    if (made->from == from && std::ranges::count(way, made->to) > 0) {
        hint.slide->from = made->to;
        return hint;
    }
    return std::nullopt;
}

}  // namespace parlor::wordmonger
