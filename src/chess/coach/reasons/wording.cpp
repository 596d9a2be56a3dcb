#include "chess/coach/reasons/wording.hpp"

#include "chess/notation/san.hpp"

namespace parlor::chess::coach {
namespace {

/// Only so short a mate is known to be the shortest.
constexpr int longest_counted_mate = 4;

Position before_key_move(const Position& position, const Explanation& why) {
    return why.is_punishment() ? position.play(why.line.front()) : position;
}

}  // namespace

std::string Voice::blame(const Position& position, const Explanation& why) const {
    return why.is_unsure ? suspicion(position, why) + " " + text_.tr("But the position is hard to judge.")
                         : fault(position, why);
}

std::string Voice::suspicion(const Position& position, const Explanation& why) const {
    const std::string key = key_moves(position, why);
    const std::string piece = why.piece ? piece_phrase(text_, *why.piece) : "";
    switch (why.claim) {
        case Claim::None:
            return text_.tr("The engine prefers {0}.", line_of(position, why));
        case Claim::EvenTrade:
            return text_.tr("The engine would keep {0}, and play {1}.", piece, key);
        case Claim::WrongCapturer:
            return text_.tr("The engine would take {0} with {1}.", piece, key);
        case Claim::Bait:
            return text_.tr("The engine would not take {0}, because of {1}.", piece, line_of(position, why));
        case Claim::LostPawnEnding:
            return text_.tr("This trades into a pawn ending that looks lost.");
        default:
            return why.is_punishment()
                       ? fault(position, why)
                       : text_.tr("The engine prefers {0}, which {1}.", key, deed_phrase(text_, why));
    }
}

std::string Voice::fault(const Position& position, const Explanation& why) const {
    const std::string key = key_moves(position, why);
    const std::string piece = why.piece ? piece_phrase(text_, *why.piece) : "";
    switch (why.claim) {
        case Claim::Mate:
            return mate_blame(key, why);
        case Claim::Material:
        case Claim::Plan:
        case Claim::Recapture:
            return deed_blame(key, why);
        case Claim::Hanging:
            return why.was_threatened ? text_.tr("This ignores the threat to {0}: {1} takes it.", piece, key)
                                      : text_.tr("This leaves {0} hanging: {1} takes it.", piece, key);
        case Claim::Outnumbered:
            return text_.tr("This leaves {0} with too little protection: {1} wins it.", piece, key);
        case Claim::LosingTrade:
            return text_.tr("This gives {0} for {1}: {2} takes back.", prize_phrase(text_, why.piece->type),
                            prize_phrase(text_, why.prize), key);
        case Claim::EvenTrade:
            return text_.tr("This trade helps the opponent: it was better to keep {0}, and play {1}.", piece,
                            key);
        case Claim::LostPawnEnding:
            return text_.tr("This trades into a pawn ending that is lost.");
        case Claim::DrawnEnding:
            return text_.tr("This trades into an ending that cannot be won.");
        case Claim::WrongCapturer:
            return text_.tr("This takes {0} with the wrong piece: {1} was the way.", piece, key);
        case Claim::Bait:
            return text_.tr("It was better not to take {0}, because of {1}.", piece, line_of(position, why));
        case Claim::Threat:
            return text_.tr("This ignores the threat of {0}.", key);
        case Claim::WeakCover:
            return text_.tr("This loosens the pawns around the king, and invites {0}.",
                            line_of(position, why));
        case Claim::LostCastling:
            return text_.tr("This gives up the right to castle.");
        case Claim::Stalemate:
            return text_.tr(
                "This is stalemate: the opponent has no move and is not in check, so the game is drawn.");
        case Claim::Repetition:
            return text_.tr("This brings the same position for the third time, so the game is drawn.");
        case Claim::None:
            break;
    }
    return text_.tr("Better was {0}.", line_of(position, why));
}

std::string Voice::praise(const Position& position, const Praise& praise) const {
    const std::string gain = praise.gain ? achievement(position, *praise.gain) : "";
    const auto with_gain = [&](const std::string& opening) {
        return gain.empty() ? opening : opening + " " + gain;
    };
    switch (praise.merit) {
        case Merit::Sacrifice:
            return with_gain(text_.tr("A sound sacrifice of {0}.", piece_phrase(text_, *praise.offered)));
        case Merit::Tactic:
            return gain;
        case Merit::Punishment:
            return with_gain(text_.tr("This punishes the last move."));
        case Merit::OnlyMove:
            break;
    }
    return with_gain(text_.tr("The only good move: any other is much worse."));
}

std::string Voice::achievement(const Position& position, const Explanation& gain) const {
    const std::string key = key_moves(position, gain);
    if (gain.claim == Claim::Material || gain.claim == Claim::Plan || gain.claim == Claim::Recapture) {
        return text_.trc("a move, and what it does", "{0} {1}.", key, deed_phrase(text_, gain));
    }
    if (gain.claim != Claim::Mate) {
        return "";
    }
    const auto pattern = mate_phrase(text_, gain);
    if (gain.mate_in == 1) {
        return text_.tr("{0} is {1}.", key, pattern.value_or(text_.tr("checkmate")));
    }
    return gain.mate_in > longest_counted_mate
               ? text_.tr("{0} leads to a forced mate.", key)
               : text_.tr("{0} forces {1} in {2}.", key, pattern.value_or(text_.tr("mate")), gain.mate_in);
}

std::string Voice::key_moves(const Position& position, const Explanation& why) const {
    if (!why.key_move()) {
        return "";
    }
    const Position before = before_key_move(position, why);
    return why.idea && why.idea->ply > 0
               ? numbered_moves(before, std::span(why.line).subspan(why.key_ply, why.idea->ply + 1), medium_)
               : to_san(before, *why.key_move());
}

std::string Voice::mate_blame(const std::string& key, const Explanation& why) const {
    const auto pattern = mate_phrase(text_, why);
    if (why.mate_in == 1) {
        const std::string mate = pattern.value_or(text_.tr("checkmate"));
        return why.is_punishment() ? text_.tr("This allows {0} with {1}.", mate, key)
                                   : text_.tr("This misses {0} with {1}.", mate, key);
    }
    const std::string mate = why.mate_in > longest_counted_mate
                                 ? text_.tr("a forced mate")
                                 : text_.trc("a mate, and its moves", "{0} in {1}",
                                             pattern.value_or(text_.tr("mate")), why.mate_in);
    return why.is_punishment() ? text_.tr("This allows {0}, starting with {1}.", mate, key)
                               : text_.tr("This misses {0}, starting with {1}.", mate, key);
}

std::string Voice::deed_blame(const std::string& key, const Explanation& why) const {
    const std::string deed = deed_phrase(text_, why);
    if (!why.is_punishment()) {
        return text_.tr("This misses {0}, which {1}.", key, deed);
    }
    return why.was_threatened && (!why.idea || why.idea->ply == 0)
               ? text_.tr("This ignores the threat of {0}, which {1}.", key, deed)
               : text_.tr("This allows {0}, which {1}.", key, deed);
}

std::string Voice::line_of(const Position& position, const Explanation& why) const {
    const Position before = before_key_move(position, why);
    const auto line = std::span(why.line).subspan(why.key_ply);
    return medium_ == Medium::File ? numbered_moves(before, line, medium_) : shown_line(before, line);
}

}  // namespace parlor::chess::coach
