#include "wordmonger/lexicon/editions.hpp"

#include <algorithm>
#include <array>

#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {

std::span<const Edition> editions() {
    static constexpr std::array all{Edition{1, english_lexicon, english_dictionary}};
    return all;
}

const Edition* find_edition(int number) {
    const auto all = editions();
    const auto found = std::ranges::find(all, number, &Edition::number);
    return found == all.end() ? nullptr : &*found;
}

}  // namespace parlor::wordmonger
