#include "chess/coach/phrases.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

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

/// By `Device`. {0} and {1} are the idea's pieces, and {2} is its square.
constexpr std::array device_phrases{
    text::mark("forks {0} and {1}"),
    text::mark("pins {0} to {1}"),
    text::mark("attacks {0}, pinned to {1}"),
    text::mark("takes {0}, since {1} is pinned"),
    text::mark("skewers {0} and {1}"),
    text::mark("uncovers an attack by {0} on {1}"),
    text::mark("uncovers a check by {0}"),
    text::mark("gives double check"),
    text::mark("traps {0}"),
    text::mark("removes {0}, a defender of {2},"),
    text::mark("draws {0} away from {2}"),
    text::mark("lures {0} to {2}"),
    text::mark("sets {0} on its way to promotion"),
    text::mark("starts a perpetual check"),
    text::mark("plays for stalemate"),
    text::mark("takes the opposition"),
    text::mark("makes a passed pawn on {2}"),
    text::mark("advances a passed pawn"),
    text::mark("breaks the pawns in front of the king"),
    text::mark("makes the king move before it has castled"),
    text::mark("is a strong sacrifice"),
    text::mark("starts an attack on the king"),
    text::mark("threatens mate"),
    text::mark("attacks {0} and {1} at once"),
    text::mark("takes {0}"),
    text::mark("trades queens"),
    text::mark("offers a trade of queens"),
    text::mark("leaves doubled and isolated pawns"),
    text::mark("gains time by attacking {0}"),
    text::mark("threatens to take {0}"),
    text::mark("puts a knight on {2}, where no pawn can drive it off"),
    text::mark("brings {0} in behind the pawns"),
    text::mark("brings the king towards the centre"),
    text::mark("develops {0}"),
    text::mark("tucks the king away"),
};
static_assert(device_phrases.size() == static_cast<std::size_t>(Device::Castling) + 1);

std::string idea_phrase(const text::Translator& text, const tactics::Idea& idea) {
    const auto piece = [&](std::size_t place) {
        return place < idea.pieces.size() ? piece_phrase(text, idea.pieces[place]) : "";
    };
    return text.tr(device_phrases[static_cast<std::size_t>(idea.device)], piece(0), piece(1),
                   name(idea.square));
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
