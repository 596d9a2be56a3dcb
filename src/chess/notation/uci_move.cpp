#include "chess/notation/uci_move.hpp"

#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess {

std::string to_uci(Move move, Variant variant) {
    if (move == null_move) {
        return "0000";
    }
    std::string text =
        name(move.from()) + name(variant == Variant::Chess960 ? move.to() : move.destination());
    if (const auto promotion = move.promotion()) {
        text += to_lower(piece_letter(*promotion));
    }
    return text;
}

Result<Move, MoveError> parse_uci(const Position& position, std::string_view text) {
    const bool right_length = text.size() == 4 || (text.size() == 5 && parse_piece_letter(text[4]));
    const bool coordinates =
        right_length && parse_square(text.substr(0, 2)) && parse_square(text.substr(2, 2));
    if (!coordinates && text != "0000") {
        return refuse(
            MoveError{MoveError::Kind::Malformed, quote(text) + " is not a move such as e2e4 or e7e8q"});
    }
    return read_move(position, text);
}

}  // namespace parlor::chess
