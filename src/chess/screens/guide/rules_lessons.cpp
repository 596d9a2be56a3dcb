#include <array>

#include "chess/screens/guide/lessons.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

std::span<const GuideLesson> rules_lessons() {
    static constexpr auto lessons = std::to_array<GuideLesson>({
        {.title = text::mark("the aim"),
         .text = text::mark(
             "Trap the other king. White starts, then you take turns to move one piece. Land on an "
             "enemy piece to capture it. In these pictures, dots show where the chosen piece may "
             "go, and frames what it may take."),
         .fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
         .piece = "g1"},
        {.title = text::mark("the king"),
         .text = text::mark("One square in any direction, but never onto a square that the enemy attacks."),
         .fen = "4k3/8/8/8/3K4/8/8/8 w",
         .piece = "d4"},
        {.title = text::mark("the queen"),
         .text =
             text::mark("Any distance along a rank, a file or a diagonal, until something is in her way. She "
                        "is worth about nine pawns."),
         .fen = "4k3/8/5p2/8/3Q4/8/8/4K3 w",
         .piece = "d4"},
        {.title = text::mark("the rook"),
         .text = text::mark("Any distance along a rank or a file, until something is in its way. It is worth "
                            "about five pawns."),
         .fen = "4k3/3p4/8/8/3R2P1/8/8/4K3 w",
         .piece = "d4"},
        {.title = text::mark("the bishop"),
         .text =
             text::mark("Any distance along a diagonal, until something is in its way, so it keeps to one "
                        "colour all game. It is worth about three pawns."),
         .fen = "4k3/6p1/8/8/3B4/8/8/4K3 w",
         .piece = "d4"},
        {.title = text::mark("the knight"),
         .text =
             text::mark("Two squares in a straight line, then one to the side. It jumps over whatever stands "
                        "between. It is worth about three pawns."),
         .fen = "4k3/8/4p3/2PP4/3NP3/8/8/7K w",
         .piece = "d4"},
        {.title = text::mark("the pawn"),
         .text = text::mark("One square straight ahead, or two on its first move, if the way is clear. It "
                            "captures differently: one square diagonally forward. It never goes back."),
         .fen = "4k3/8/8/8/8/2n5/3P4/7K w",
         .piece = "d2"},
        {.title = text::mark("check"),
         .text =
             text::mark("A king under attack is in check, and must get out at once: step aside, block the "
                        "attack, or capture the attacker. No move may leave your own king in check."),
         .fen = "4r1k1/8/8/1B6/8/8/8/4K3 w",
         .moves = "e1f2 b5e2 b5e8",
         .attacks = "e8e1"},
        {.title = text::mark("checkmate"),
         .text =
             text::mark("Check with no way out wins the game. Here the rook attacks the king, and his own "
                        "pawns shut him in."),
         .fen = "2R3k1/5ppp/8/8/8/8/8/6K1 b",
         .attacks = "c8g8"},
        {.title = text::mark("promotion"),
         .text = text::mark(
             "A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Move it on "
             "the board and it becomes a queen. For another piece, type the move: e8=N makes a "
             "knight."),
         .fen = "8/4P3/8/1k6/8/8/8/4K3 w",
         .moves = "e7e8"},
        {.title = text::mark("castling"),
         .text =
             text::mark("The king goes two squares towards a rook, and the rook hops to his other side. "
                        "Neither may have moved before, and the squares between them must be empty. The king "
                        "may not be in check, cross an attacked square or land on one."),
         .fen = "4k3/8/8/8/8/8/3PPP2/R3K2R w KQ",
         .moves = "e1g1 e1c1"},
        {.title = text::mark("en passant"),
         .text = text::mark(
             "When an enemy pawn goes two squares and lands beside yours, you may capture it as if "
             "it had gone only one. The chance lasts for that move alone."),
         .fen = "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
         .piece = "e5",
         .moves = "e5d6",
         .attacks = "d7d5"},
        {.title = text::mark("draw by stalemate"),
         .text =
             text::mark("If the side to move is not in check and has no legal move, nobody wins. Here it is "
                        "Black’s turn, and every square beside the king is attacked."),
         .fen = "7k/8/6Q1/8/8/8/8/4K3 b",
         .attacks = "g6g8 g6h7"},
        {.title = text::mark("draw by too few pieces"),
         .text = text::mark("The game is drawn when nobody could ever mate: with bare kings, with just one "
                            "knight, or with only bishops that all stand on one colour."),
         .fen = "8/8/4k3/8/8/2BK4/8/8 w"},
        {.title = text::mark("draw by repetition"),
         .text =
             text::mark("The third time that a position comes up, with the same side to move and the same "
                        "moves possible, the game is drawn. Endless checks, like this queen’s, can save a "
                        "lost game."),
         .fen = "6k1/6p1/8/7Q/8/8/qr6/6K1 w",
         .moves = "h5e8"},
        {.title = text::mark("draw by fifty moves"),
         .text =
             text::mark("When each side has made fifty moves in a row with no capture and no pawn move, the "
                        "game is drawn, unless the last of them is checkmate.")},
        {.title = text::mark("agreeing and resigning"),
         .text =
             text::mark("The players may agree to a draw, and either may resign, which loses the game. Both "
                        "are in the game menu.")},
        {.title = text::mark("clocks"),
         .text =
             text::mark("With clocks, your time runs on your turn, and each move may add an increment. Run "
                        "out and you lose, unless the other side could never mate: that is a draw. Clocks "
                        "start with the first move, and stop while a menu is open or you are away.")},
        {.title = text::mark("Chess960"),
         .text = text::mark(
             "The back row is shuffled, the same way for both sides. To castle, move the king onto "
             "its rook: the two land where they would in the usual game. Turn it on for a new "
             "game."),
         .fen = "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBK2RN w GBgb",
         .piece = "d1",
         .moves = "d1g1"},
    });
    return lessons;
}

}  // namespace parlor::chess
