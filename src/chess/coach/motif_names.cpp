#include <array>

#include "chess/coach/explanation.hpp"

namespace parlor::chess::coach {
namespace {

/// By `tactics::Device`, for one that was allowed.
constexpr std::array device_motifs{"fork",
                                   "pin",
                                   "pin",
                                   "pin",
                                   "skewer",
                                   "discovered-attack",
                                   "discovered-attack",
                                   "double-check",
                                   "trapped",
                                   "capturing-defender",
                                   "deflection",
                                   "attraction",
                                   "passed-pawn",
                                   "perpetual-check",
                                   "stalemate",
                                   "opposition",
                                   "passed-pawn",
                                   "passed-pawn",
                                   "king-cover",
                                   "castling-lost",
                                   "sacrifice",
                                   "king-attack",
                                   "king-attack",
                                   "fork",
                                   "material-lost",
                                   "bad-trade",
                                   "bad-trade",
                                   "doubled-pawns",
                                   "time-lost",
                                   "time-lost",
                                   "outpost",
                                   "invasion",
                                   "active-king",
                                   "time-lost",
                                   "time-lost"};
static_assert(device_motifs.size() == static_cast<std::size_t>(tactics::Device::Castling) + 1);

/// By `Claim`, for a punishment with no idea.
constexpr std::array claim_motifs{
    "none",       "mate-allowed",   "material-lost", "none",          "material-lost", "hanging",
    "hanging",    "bad-trade",      "bad-trade",     "bad-trade",     "bad-trade",     "bad-trade",
    "bait-taken", "threat-ignored", "king-cover",    "castling-lost", "stalemate",     "repetition"};
static_assert(claim_motifs.size() == static_cast<std::size_t>(Claim::Repetition) + 1);

}  // namespace

std::string_view motif_name(const Explanation& explanation) {
    if (explanation.is_punishment()) {
        return explanation.idea ? device_motifs[static_cast<std::size_t>(explanation.idea->device)]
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
