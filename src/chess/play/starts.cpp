#include "chess/play/starts.hpp"

#include "chess/rules/chess960.hpp"

namespace parlor::chess {

Position draw_start(Variant variant, Random& random) {
    return variant == Variant::Chess960 ? chess960_start(random.below(chess960_starts)) : Position::initial();
}

bool is_start(const Position& position) {
    if (position.variant() == Variant::Standard) {
        return position == Position::initial();
    }
    for (int number = 0; number < chess960_starts; ++number) {
        if (position == chess960_start(number)) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::chess
