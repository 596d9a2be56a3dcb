#include <array>

#include "chess/coach/wording.hpp"

namespace parlor::chess::coach {
namespace {

/// By `tactics::Device`.
constexpr std::array device_hints{
    text::mark("There is a fork."),
    text::mark("There is a pin."),
    text::mark("A piece is pinned: attack it."),
    text::mark("A pinned piece does not defend."),
    text::mark("There is a skewer."),
    text::mark("There is a discovered attack."),
    text::mark("There is a discovered check."),
    text::mark("There is a double check."),
    text::mark("A piece can be trapped."),
    text::mark("Take away a defender."),
    text::mark("Draw a defender away."),
    text::mark("Lure a piece onto a bad square."),
    text::mark("A pawn can get through."),
    text::mark("There is a perpetual check."),
    text::mark("Play for stalemate."),
    text::mark("Take the opposition."),
    text::mark("Make a passed pawn."),
    text::mark("Push the passed pawn."),
    text::mark("Break the pawns in front of the king."),
    text::mark("Keep the king from castling."),
    text::mark("A sacrifice works here."),
    text::mark("Attack the king."),
    text::mark("Threaten mate."),
    text::mark("Attack two things at once."),
    text::mark("There is something to take."),
    text::mark("Trade queens."),
    text::mark("Offer a trade of queens."),
    text::mark("Damage the pawns."),
    text::mark("Gain time with an attack."),
    text::mark("Make a threat."),
    text::mark("There is a strong square for a knight."),
    text::mark("Get in behind the pawns."),
    text::mark("In an ending, the king should fight."),
    text::mark("Bring a piece into play."),
    text::mark("Tuck the king away."),
};
static_assert(device_hints.size() == static_cast<std::size_t>(tactics::Device::Castling) + 1);

/// What can be said of a move from the board alone.
std::string plain_idea(const text::Translator& text, const Position& position, Move move) {
    const PieceType type = position.board().type_at(move.from());
    if (position.in_check()) {
        return text.tr("Answer the check.");
    }
    if (position.captured_by(move)) {
        return text.tr("The best move is a capture.");
    }
    if (position.play(move).in_check()) {
        return text.tr("The best move is a check.");
    }
    if (type == PieceType::Pawn) {
        return text.tr("A pawn move is best here.");
    }
    return text.tr("Find a better square for a piece.");
}

std::string idea_of(const text::Translator& text, const Position& position, const Explanation& hint) {
    if (hint.idea) {
        const std::string idea = text.tr(device_hints[static_cast<std::size_t>(hint.idea->device)]);
        return hint.idea->ply > 0 && hint.claim == Claim::Material ? text.tr("A combination wins material.")
                                                                   : idea;
    }
    switch (hint.claim) {
        case Claim::Mate:
            return hint.mate_in == 1 ? text.tr("You can give checkmate.") : text.tr("You can force mate.");
        case Claim::Material:
            return hint.line.front().promotion()
                       ? text.tr("A pawn can promote.")
                       : text.tr("You can win {0}.", prize_phrase(text, hint.prize));
        case Claim::Recapture:
            return text.tr("Recapture.");
        case Claim::Threat:
            return hint.piece ? text.tr("There is a threat to {0}.", piece_phrase(text, *hint.piece))
                              : text.tr("You are threatened with mate.");
        default:
            return plain_idea(text, position, hint.line.front());
    }
}

}  // namespace

std::string Voice::hint_idea(const Position& position, const Explanation& hint) const {
    const PlacedPiece piece = tactics::placed(position.board(), hint.line.front().from());
    const bool is_named = hint.claim == Claim::Threat && hint.piece == piece;
    return idea_of(text_, position, hint) + " " +
           (is_named ? text_.tr("Move that piece.") : text_.tr("Look at {0}.", piece_phrase(text_, piece)));
}

}  // namespace parlor::chess::coach
