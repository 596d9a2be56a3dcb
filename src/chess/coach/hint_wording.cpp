#include "chess/coach/reasons/device_names.hpp"
#include "chess/coach/reasons/wording.hpp"

namespace parlor::chess::coach {
namespace {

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
        const std::string idea = text.tr(names_of(hint.idea->device).hint);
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
