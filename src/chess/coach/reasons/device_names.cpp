#include "chess/coach/reasons/device_names.hpp"

#include "text/translator.hpp"

namespace parlor::chess::coach {

DeviceNames names_of(tactics::Device device) {
    using tactics::Device;
    using tactics::Theme;
    using text::mark;
    switch (device) {
        case Device::Fork:
            return {"fork", mark("forks {0} and {1}"), mark("There is a fork."), Theme::Fork};
        case Device::Pin:
            return {"pin", mark("pins {0} to {1}"), mark("There is a pin."), Theme::Pin};
        case Device::AttackOnPinned:
            return {"pin", mark("attacks {0}, pinned to {1}"), mark("A piece is pinned: attack it."),
                    Theme::Pin};
        case Device::PinnedDefender:
            return {"pin", mark("takes {0}, since {1} is pinned"), mark("A pinned piece does not defend."),
                    Theme::Pin};
        case Device::Skewer:
            return {"skewer", mark("skewers {0} and {1}"), mark("There is a skewer."), Theme::Skewer};
        case Device::DiscoveredAttack:
            return {"discovered-attack", mark("uncovers an attack by {0} on {1}"),
                    mark("There is a discovered attack."), Theme::DiscoveredAttack};
        case Device::DiscoveredCheck:
            return {"discovered-attack", mark("uncovers a check by {0}"),
                    mark("There is a discovered check."), Theme::DiscoveredAttack};
        case Device::DoubleCheck:
            return {"double-check", mark("gives double check"), mark("There is a double check."),
                    Theme::DoubleCheck};
        case Device::Trap:
            return {"trapped", mark("traps {0}"), mark("A piece can be trapped."), Theme::TrappedPiece};
        case Device::CapturedDefender:
            return {"capturing-defender", mark("removes {0}, a defender of {2},"),
                    mark("Take away a defender."), Theme::CapturingDefender};
        case Device::Deflection:
            return {"deflection", mark("draws {0} away from {2}"), mark("Draw a defender away."),
                    Theme::Deflection};
        case Device::Attraction:
            return {"attraction", mark("lures {0} to {2}"), mark("Lure a piece onto a bad square."),
                    Theme::Attraction};
        case Device::Promotion:
            return {"passed-pawn", mark("sets {0} on its way to promotion"), mark("A pawn can get through."),
                    Theme::Promotion};
        case Device::PerpetualCheck:
            return {"perpetual-check", mark("starts a perpetual check"), mark("There is a perpetual check.")};
        case Device::Stalemate:
            return {"stalemate", mark("plays for stalemate"), mark("Play for stalemate.")};
        case Device::Opposition:
            return {"opposition", mark("takes the opposition"), mark("Take the opposition.")};
        case Device::PassedPawn:
            return {"passed-pawn", mark("makes a passed pawn on {2}"), mark("Make a passed pawn.")};
        case Device::Runner:
            return {"passed-pawn", mark("advances a passed pawn"), mark("Push the passed pawn.")};
        case Device::BrokenCover:
            return {"king-cover", mark("breaks the pawns in front of the king"),
                    mark("Break the pawns in front of the king.")};
        case Device::StoppedCastling:
            return {"castling-lost", mark("makes the king move before it has castled"),
                    mark("Keep the king from castling.")};
        case Device::Sacrifice:
            return {"sacrifice", mark("is a strong sacrifice"), mark("A sacrifice works here.")};
        case Device::KingAttack:
            return {"king-attack", mark("starts an attack on the king"), mark("Attack the king.")};
        case Device::MateThreat:
            return {"king-attack", mark("threatens mate"), mark("Threaten mate.")};
        case Device::DoubleAttack:
            return {"fork", mark("attacks {0} and {1} at once"), mark("Attack two things at once.")};
        case Device::Capture:
            return {"material-lost", mark("takes {0}"), mark("There is something to take.")};
        case Device::QueenTrade:
            return {"bad-trade", mark("trades queens"), mark("Trade queens.")};
        case Device::QueenOffer:
            return {"bad-trade", mark("offers a trade of queens"), mark("Offer a trade of queens.")};
        case Device::DoubledPawns:
            return {"doubled-pawns", mark("leaves doubled and isolated pawns"), mark("Damage the pawns.")};
        case Device::Tempo:
            return {"time-lost", mark("gains time by attacking {0}"), mark("Gain time with an attack.")};
        case Device::Threat:
            return {"time-lost", mark("threatens to take {0}"), mark("Make a threat.")};
        case Device::Outpost:
            return {"outpost", mark("puts a knight on {2}, where no pawn can drive it off"),
                    mark("There is a strong square for a knight.")};
        case Device::Invasion:
            return {"invasion", mark("brings {0} in behind the pawns"), mark("Get in behind the pawns.")};
        case Device::KingMarch:
            return {"active-king", mark("brings the king towards the centre"),
                    mark("In an ending, the king should fight.")};
        case Device::Development:
            return {"time-lost", mark("develops {0}"), mark("Bring a piece into play.")};
        case Device::Castling:
            return {"time-lost", mark("tucks the king away"), mark("Tuck the king away.")};
    }
    return {};
}

}  // namespace parlor::chess::coach
