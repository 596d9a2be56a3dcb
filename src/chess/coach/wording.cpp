#include "chess/coach/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "chess/notation/san.hpp"

namespace parlor::chess::coach {
namespace {

/// More than this is hard to follow without moving the pieces.
constexpr std::size_t plies_in_a_shown_line = 5;

// By `index(PieceType)`. Each phrase is whole, so that no sentence has to agree with a piece's gender.
constexpr std::array placed_phrases{text::mark("the pawn on {0}"),   text::mark("the knight on {0}"),
                                    text::mark("the bishop on {0}"), text::mark("the rook on {0}"),
                                    text::mark("the queen on {0}"),  text::mark("the king on {0}")};
constexpr std::array prize_phrases{text::mark("a pawn"), text::mark("a knight"), text::mark("a bishop"),
                                   text::mark("a rook"), text::mark("a queen")};

enum class Medium { File, Screen };

std::string numbered_moves(Position position, std::span<const Move> line, Medium medium) {
    const std::string_view after_white = medium == Medium::File ? ". " : ".\u00a0";
    const std::string_view after_black = medium == Medium::File ? "... " : "…\u00a0";
    std::string moves;
    for (const Move move : line) {
        const bool white = position.side_to_move() == Color::White;
        const bool first = moves.empty();
        moves += first ? "" : " ";
        if (white || first) {
            moves += fmt::format("{}{}", position.fullmove_number(), white ? after_white : after_black);
        }
        moves += to_san(position, move);
        position = position.play_or_pass(move);
    }
    return moves;
}

std::string prize_phrase(const text::Translator& text, std::optional<PieceType> prize) {
    return prize && *prize != PieceType::King ? text.tr(prize_phrases[index(*prize)]) : text.tr("material");
}

std::string worded(const text::Translator& text, const Position& position, const Explanation& why,
                   Medium medium) {
    const std::string key =
        to_san(why.key_ply == 0 ? position : position.play(why.line.front()), why.key_move());
    const auto target = [&](std::size_t place) { return piece_phrase(text, why.targets[place]); };
    switch (why.motif) {
        case Motif::HangingPiece:
            return text.tr("This leaves {0} hanging: {1} takes it.", target(0), key);
        case Motif::Fork:
            return text.tr("This allows {0}, which forks {1} and {2}.", key, target(0), target(1));
        case Motif::Pin:
            return text.tr(
                "After {0}, {1} is pinned to {2} and will be lost.", key, target(0),
                medium == Medium::File ? fmt::format("the {}", name(why.targets[1].type)) : target(1));
        case Motif::MateAllowed:
            return why.mate_in == 1
                       ? text.tr("This allows checkmate with {0}.", key)
                       : text.tr("This allows mate in {0}, starting with {1}.", why.mate_in, key);
        case Motif::MateMissed:
            return why.mate_in == 1
                       ? text.tr("This misses checkmate with {0}.", key)
                       : text.tr("This misses mate in {0}, starting with {1}.", why.mate_in, key);
        case Motif::MaterialMissed:
            return text.tr("This misses {0}, which wins {1}.", key, prize_phrase(text, why.prize));
        case Motif::None:
            break;
    }
    return text.tr("Better was {0}.",
                   medium == Medium::File ? line_text(position, why.line) : shown_line(position, why.line));
}

}  // namespace

std::string line_text(Position position, std::span<const Move> line) {
    return numbered_moves(position, line, Medium::File);
}

std::string shown_line(const Position& position, std::span<const Move> line) {
    return numbered_moves(position, line.first(std::min(line.size(), plies_in_a_shown_line)), Medium::Screen);
}

std::string piece_phrase(const text::Translator& text, PlacedPiece piece) {
    return text.tr(placed_phrases[index(piece.type)], name(piece.square));
}

std::string sentence(const Position& position, const Explanation& explanation) {
    return worded(text::Translator(), position, explanation, Medium::File);
}

std::string shown_sentence(const text::Translator& text, const Position& position,
                           const Explanation& explanation) {
    return worded(text, position, explanation, Medium::Screen);
}

}  // namespace parlor::chess::coach
