#include "chess/coach/reasons/phrases.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "chess/coach/reasons/device_names.hpp"
#include "chess/notation/san.hpp"

namespace parlor::chess::coach {
namespace {

using tactics::Device;

/// More than this is hard to follow without moving the pieces.
constexpr std::size_t plies_in_a_shown_line = 5;
/// In a longer mate the defender has too much choice of how it ends.
constexpr int longest_named_mate = 3;

// By `index(PieceType)`.
constexpr std::array placed_phrases{text::mark("the pawn on {0}"),   text::mark("the knight on {0}"),
                                    text::mark("the bishop on {0}"), text::mark("the rook on {0}"),
                                    text::mark("the queen on {0}"),  text::mark("the king on {0}")};
constexpr std::array prize_phrases{text::mark("a pawn"), text::mark("a knight"), text::mark("a bishop"),
                                   text::mark("a rook"), text::mark("a queen")};

/// By `tactics::Theme`, from `BackRankMate` on.
constexpr std::array mate_phrases{text::mark("a back-rank mate"),      text::mark("a smothered mate"),
                                  text::mark("Anastasia’s mate"),      text::mark("a hook mate"),
                                  text::mark("an Arabian mate"),       text::mark("Boden’s mate"),
                                  text::mark("a mate by two bishops"), text::mark("a dovetail mate")};

std::string idea_phrase(const text::Translator& text, const tactics::Idea& idea) {
    const auto piece = [&](std::size_t place) {
        return place < idea.pieces.size() ? piece_phrase(text, idea.pieces[place]) : "";
    };
    return text.tr(names_of(idea.device).deed, piece(0), piece(1), name(idea.square));
}

/// Whether an idea says by itself what is won.
bool shows_its_gain(Device device) {
    return device <= Device::Skewer || device == Device::Trap || device == Device::Promotion;
}

}  // namespace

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

std::string shown_line(const Position& position, std::span<const Move> line) {
    return numbered_moves(position, line.first(std::min(line.size(), plies_in_a_shown_line)), Medium::Screen);
}

std::string piece_phrase(const text::Translator& text, PlacedPiece piece) {
    return text.tr(placed_phrases[index(piece.type)], name(piece.square));
}

std::string prize_phrase(const text::Translator& text, std::optional<PieceType> prize) {
    return prize && *prize != PieceType::King ? text.tr(prize_phrases[index(*prize)]) : text.tr("material");
}

std::optional<std::string> mate_phrase(const text::Translator& text, const Explanation& mate) {
    constexpr tactics::Theme first = tactics::Theme::BackRankMate;
    if (mate.mate_in > longest_named_mate || mate.themes.empty() || mate.themes.back() < first) {
        return std::nullopt;
    }
    return text.tr(
        mate_phrases[static_cast<std::size_t>(mate.themes.back()) - static_cast<std::size_t>(first)]);
}

std::string deed_phrase(const text::Translator& text, const Explanation& explanation) {
    if (explanation.claim == Claim::Recapture) {
        return text.tr("takes back on {0}", name(explanation.piece->square));
    }
    if (explanation.key_move()->promotion() &&
        (!explanation.idea || explanation.idea->device == Device::Promotion)) {
        return text.tr("promotes the pawn");
    }
    const std::string prize = prize_phrase(text, explanation.prize);
    if (!explanation.idea) {
        return explanation.piece && !explanation.prize
                   ? text.tr("takes {0}", piece_phrase(text, *explanation.piece))
                   : text.tr("wins {0}", prize);
    }
    const std::string deed = idea_phrase(text, *explanation.idea);
    return explanation.claim == Claim::Plan || shows_its_gain(explanation.idea->device)
               ? deed
               : text.tr("{0} and wins {1}", deed, prize);
}

}  // namespace parlor::chess::coach
