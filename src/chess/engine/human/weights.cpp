#include "chess/engine/human/weights.hpp"

#include "base/fetched_files.hpp"

namespace parlor::chess::human {
namespace {

using namespace std::string_view_literals;

std::span<const std::uint8_t> bytes_of(std::string_view literal) {
    return {reinterpret_cast<const std::uint8_t*>(literal.data()), literal.size()};
}

}  // namespace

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
    return {bytes_of(intuition), bytes_of(calculation)};
#endif
}

std::span<const std::uint8_t> built_in_first_moves() {
    constexpr std::string_view table =
#include "first_moves.inc"
        ;
    return bytes_of(table);
}

}  // namespace parlor::chess::human
