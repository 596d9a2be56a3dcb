#include "wordmonger/rules/deal.hpp"

#include <string_view>

#include "base/random.hpp"
#include "wordmonger/rules/state.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {

Deal deal_level(std::uint64_t seed, int level, const Tuning& tuning, WordLanguage language) {
    Random random = Random::stream(seed, static_cast<std::uint64_t>(level));
    Deal deal;
    while (std::ssize(deal.letters) < level_tile_count(level)) {
        std::string set(tile_set(language).letters);
        for (int shuffle = 0; shuffle < shuffles_per_set; ++shuffle) {
            random.shuffle(set);
        }
        deal.letters += set;
    }
    deal.letters.resize(level_tile_count(level));

    auto cells = all_cells;
    random.shuffle(cells);
    for (int gem = 0; gem < gems_per_level; ++gem) {
        deal.board.set_multiplier(cells[gem], tuning.gem_multipliers[gem]);
    }
    return deal;
}

}  // namespace parlor::wordmonger
