#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/screens/board/board_views.hpp"
#include "chess/screens/board/tracked_position.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// The metal board and pieces, in place of the wooden ones.
inline constexpr ui::Switch metal_board{"metal-board", false};
/// Two players sit opposite each other, so the far side's pieces are turned round.
inline constexpr ui::Switch face_to_face{"face-to-face", false};

BoardColours board_colours(const ui::Settings& settings);
void set_board_colours(ui::Settings& settings, BoardColours colours);

/// See `ChessArrow`.
struct ArrowMark {
    std::string key;
    Square from;
    Square to;
    bool attack = false;
    std::string spoken{};
    ArrowInk ink = ArrowInk::Green;
};

ArrowMark arrow_for(std::string key, Move move, bool attack = false);

/// How a position is to be shown.
struct BoardLook {
    std::string key = "board";
    std::string spoken{};
    /// Black at the foot.
    bool flipped = false;
    /// Turns the far side's pieces round.
    bool facing = false;
    bool coordinates = true;
    bool explorable = true;
    /// Follows the player's option unless it is given.
    std::optional<bool> metal{};

    /// One that has a mark colours the last move and gives it a badge.
    MoveGrade grade = MoveGrade::Sound;
    /// In place of the grade's own mark.
    std::string badge_text{};
    std::vector<ArrowMark> arrows{};
    Bitboard framed = 0;

    /// Of a premove.
    Bitboard planned = 0;
    std::optional<Square> selected{};
    /// Where the selected piece can go.
    Bitboard destinations = 0;
    bool dragging = false;
    std::optional<Square> cursor{};
};

ChessBoard draw_board(const ui::Context& context, const TrackedPosition& shown, const BoardLook& look = {});

/// For pieces that need not make a position.
ChessBoard draw_setup(const ui::Context& context, const Board& board, const BoardLook& look);

/// A small picture of the end of a game, with no coordinates and nothing for a screen reader.
ChessBoard draw_thumbnail(const ui::Context& context, const TrackedPosition& shown, Color at_foot);

/// Such as "chess/wood-white-king".
std::string piece_art(Piece piece, bool metal);

}  // namespace parlor::chess
