#include "chess/coach/wording.hpp"

#include <fmt/core.h>

#include "chess/notation/san.hpp"

namespace parlor::chess::coach {
namespace {

std::string piece_phrase(PlacedPiece piece) {
    return fmt::format("the {} on {}", name(piece.type), name(piece.square));
}

std::string mate_sentence(std::string_view verb, int moves, const std::string& key) {
    return moves == 1 ? fmt::format("This {} checkmate with {}.", verb, key)
                      : fmt::format("This {} mate in {}, starting with {}.", verb, moves, key);
}

}  // namespace

std::string line_text(Position position, std::span<const Move> line) {
    std::string text;
    for (const Move move : line) {
        const bool white = position.side_to_move() == Color::White;
        const bool first = text.empty();
        text += first ? "" : " ";
        if (white || first) {
            text += fmt::format("{}{} ", position.fullmove_number(), white ? "." : "...");
        }
        text += to_san(position, move);
        position = position.play(move);
    }
    return text;
}

std::string key_san(const Position& position, const Explanation& explanation) {
    return to_san(explanation.key_ply == 0 ? position : position.play(explanation.line.front()),
                  explanation.key_move());
}

std::string sentence(const Position& position, const Explanation& explanation) {
    const std::string key = key_san(position, explanation);
    const std::vector<PlacedPiece>& targets = explanation.targets;
    switch (explanation.motif) {
        case Motif::HangingPiece:
            return fmt::format("This leaves {} hanging: {} takes it.", piece_phrase(targets[0]), key);
        case Motif::Fork:
            return fmt::format("This allows {}, which forks {} and {}.", key, piece_phrase(targets[0]),
                               piece_phrase(targets[1]));
        case Motif::Pin:
            return fmt::format("After {}, {} is pinned to the {} and will be lost.", key,
                               piece_phrase(targets[0]), name(targets[1].type));
        case Motif::MateAllowed:
            return mate_sentence("allows", explanation.mate_in, key);
        case Motif::MateMissed:
            return mate_sentence("misses", explanation.mate_in, key);
        case Motif::MaterialMissed:
            return fmt::format(
                "This misses {}, which wins {}.", key,
                explanation.prize ? fmt::format("a {}", name(*explanation.prize)) : "material");
        case Motif::None:
            break;
    }
    return fmt::format("Better was {}.", line_text(position, explanation.line));
}

}  // namespace parlor::chess::coach
