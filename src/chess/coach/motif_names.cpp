#include <array>

#include "chess/coach/reasons/device_names.hpp"
#include "chess/coach/reasons/explanation.hpp"

namespace parlor::chess::coach {
namespace {

/// By `Claim`, for a punishment with no idea.
constexpr std::array claim_motifs{
    "none",       "mate-allowed",   "material-lost", "none",          "material-lost", "hanging",
    "hanging",    "bad-trade",      "bad-trade",     "bad-trade",     "bad-trade",     "bad-trade",
    "bait-taken", "threat-ignored", "king-cover",    "castling-lost", "stalemate",     "repetition"};
static_assert(claim_motifs.size() == static_cast<std::size_t>(Claim::Repetition) + 1);

}  // namespace

std::string_view motif_name(const Explanation& explanation) {
    if (explanation.is_punishment()) {
        return explanation.idea ? names_of(explanation.idea->device).motif
                                : claim_motifs[static_cast<std::size_t>(explanation.claim)];
    }
    switch (explanation.claim) {
        case Claim::Mate:
            return "mate-missed";
        case Claim::Material:
        case Claim::Recapture:
            return "material-missed";
        case Claim::Plan:
            return "chance-missed";
        default:
            return claim_motifs[static_cast<std::size_t>(explanation.claim)];
    }
}

}  // namespace parlor::chess::coach
