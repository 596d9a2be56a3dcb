#include <array>

#include "chess/engine/level.hpp"
#include "chess/screens/guide/lessons.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

static_assert(opponent_levels.size() == 7, "The lesson on opponents says how many levels there are.");

std::span<const GuideLesson> controls_lessons() {
    static constexpr auto lessons = std::to_array<GuideLesson>({
        {.title = text::mark("tap or click"),
         .text = text::mark(
             "Choose a piece, and its legal moves are marked. Then choose where it goes. To change "
             "your mind, choose another piece, or the same one again."),
         .fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
         .piece = "e2"},
        {.title = text::mark("drag"),
         .text =
             text::mark("Or carry the piece with a finger or the mouse, and let go over its new square. If "
                        "the move is not legal the board shakes, and your king flashes when check is the "
                        "reason."),
         .fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
         .piece = "g1",
         .moves = "g1f3"},
        {.title = text::mark("castle"),
         .text = text::mark(
             "Move the king two squares towards the rook, or onto it. The rook follows by itself."),
         .fen = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq",
         .piece = "e1",
         .moves = "e1g1"},
        {.title = text::mark("keyboard"),
         .text = text::mark(
             "The arrow keys move a frame over the board. Enter picks a piece up and puts it down, "
             "and Escape puts it back. Tab goes on to the buttons.")},
        {.title = text::mark("type a move"),
         .text =
             text::mark("Just start typing, or choose “type a move” in the game menu, and finish with Enter. "
                        "Nf3 and g1f3 both work. O-O castles on the king’s side and O-O-O on the queen’s; "
                        "e8=N promotes to a knight.")},
        {.title = text::mark("hint and undo"),
         .text = text::mark(
             "Hint gives an idea, and then shows the move. Undo asks first, then takes back your move and "
             "the reply. Either marks a win as assisted."),
         .fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq",
         .moves = "f1b5"},
        {.title = text::mark("back and ahead"),
         .text = text::mark("Choose a move in the list to look at that position; touch the board to return. "
                            "While the computer thinks you can enter your next move, which is played if it "
                            "is still legal. The right mouse button draws arrows.")},
        {.title = text::mark("around the board"),
         .text =
             text::mark("The lit shield shows whose turn it is, and torches burn while the computer thinks. "
                        "Captured pieces go to jail, beside the lead in pawns. Flip turns the board "
                        "round.")},
        {.title = text::mark("opponents"),
         .text = text::mark("The castle’s nine play like people, each with a rating and a style. Under “more "
                            "opponents”, “match me” grows stronger when you win and gentler when you lose, "
                            "and “engine” plays another chess program that you have installed.")},
        {.title = text::mark("two players"),
         .text =
             text::mark("Share one board. If you sit opposite each other, “face to face” in the game menu "
                        "turns the far pieces towards their player.")},
        {.title = text::mark("leaving"),
         .text =
             text::mark("Every move is saved as you make it. Leave whenever you like, and resume from the "
                        "menu.")},
    });
    return lessons;
}

}  // namespace parlor::chess
