#include "chess/engine/human/weights.hpp"

#include "base/fetched_files.hpp"

namespace parlor::chess::human {

using namespace std::string_view_literals;

Weights built_in_weights() {
#ifdef PARLOR_FETCHES_WEIGHTS
    return {fetched_file("intuition.weights"), fetched_file("calculation.weights")};
#else
    constexpr std::string_view intuition =
#include "intuition.inc"
        ;
    constexpr std::string_view calculation =
#include "calculation.inc"
        ;
    return {bytes_of_literal(intuition), bytes_of_literal(calculation)};
#endif
}

std::span<const std::uint8_t> built_in_first_moves() {
    constexpr std::string_view table =
#include "first_moves.inc"
        ;
    return bytes_of_literal(table);
}

}  // namespace parlor::chess::human
