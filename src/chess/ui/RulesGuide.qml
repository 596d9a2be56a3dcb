pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// The rules of chess, a card to each.
Scroller {
    id: guide

    objectName: "rulesGuide"

    Lesson {
        title: qsTr("the aim")
        text: qsTr("Trap the other king. White starts, then you take turns to move one piece. Land on an enemy piece to capture it. In these pictures, dots show where the chosen piece may go, and frames what it may take.")
        fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
        piece: "g1"
    }
    Lesson {
        objectName: "kingLesson"
        title: qsTr("the king")
        text: qsTr("One square in any direction, but never onto a square that the enemy attacks.")
        fen: "4k3/8/8/8/3K4/8/8/8 w"
        piece: "d4"
    }
    Lesson {
        title: qsTr("the queen")
        text: qsTr("Any distance along a rank, a file or a diagonal, until something is in her way. She is worth about nine pawns.")
        fen: "4k3/8/5p2/8/3Q4/8/8/4K3 w"
        piece: "d4"
    }
    Lesson {
        title: qsTr("the rook")
        text: qsTr("Any distance along a rank or a file, until something is in its way. It is worth about five pawns.")
        fen: "4k3/3p4/8/8/3R2P1/8/8/4K3 w"
        piece: "d4"
    }
    Lesson {
        title: qsTr("the bishop")
        text: qsTr("Any distance along a diagonal, until something is in its way, so it keeps to one colour all game. It is worth about three pawns.")
        fen: "4k3/6p1/8/8/3B4/8/8/4K3 w"
        piece: "d4"
    }
    Lesson {
        objectName: "knightLesson"
        title: qsTr("the knight")
        text: qsTr("Two squares in a straight line, then one to the side. It jumps over whatever stands between. It is worth about three pawns.")
        fen: "4k3/8/4p3/2PP4/3NP3/8/8/7K w"
        piece: "d4"
    }
    Lesson {
        title: qsTr("the pawn")
        text: qsTr("One square straight ahead, or two on its first move, if the way is clear. It captures differently: one square diagonally forward. It never goes back.")
        fen: "4k3/8/8/8/8/2n5/3P4/7K w"
        piece: "d2"
    }
    Lesson {
        title: qsTr("check")
        text: qsTr("A king under attack is in check, and must get out at once: step aside, block the attack, or capture the attacker. No move may leave your own king in check.")
        fen: "4r1k1/8/8/1B6/8/8/8/4K3 w"
        moves: ["e1f2", "b5e2", "b5e8"]
        attacks: ["e8e1"]
    }
    Lesson {
        objectName: "mateLesson"
        title: qsTr("checkmate")
        text: qsTr("Check with no way out wins the game. Here the rook attacks the king, and his own pawns shut him in.")
        fen: "2R3k1/5ppp/8/8/8/8/8/6K1 b"
        attacks: ["c8g8"]
    }
    Lesson {
        title: qsTr("promotion")
        text: qsTr("A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Move it on the board and it becomes a queen. For another piece, type the move: e8=N makes a knight.")
        fen: "8/4P3/8/1k6/8/8/8/4K3 w"
        moves: ["e7e8"]
    }
    Lesson {
        objectName: "castlingLesson"
        title: qsTr("castling")
        text: qsTr("The king goes two squares towards a rook, and the rook hops to his other side. Neither may have moved before, and the squares between them must be empty. The king may not be in check, cross an attacked square or land on one.")
        fen: "4k3/8/8/8/8/8/3PPP2/R3K2R w KQ"
        moves: ["e1g1", "e1c1"]
    }
    Lesson {
        objectName: "enPassantLesson"
        title: qsTr("en passant")
        text: qsTr("When an enemy pawn goes two squares and lands beside yours, you may capture it as if it had gone only one. The chance lasts for that move alone.")
        fen: "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
        piece: "e5"
        moves: ["e5d6"]
        attacks: ["d7d5"]
    }
    Lesson {
        objectName: "stalemateLesson"
        title: qsTr("draw by stalemate")
        text: qsTr("If the side to move is not in check and has no legal move, nobody wins. Here it is Black’s turn, and every square beside the king is attacked.")
        fen: "7k/8/6Q1/8/8/8/8/4K3 b"
        attacks: ["g6g8", "g6h7"]
    }
    Lesson {
        objectName: "materialLesson"
        title: qsTr("draw by too few pieces")
        text: qsTr("The game is drawn when nobody could ever mate: with bare kings, with just one knight, or with only bishops that all stand on one colour.")
        fen: "8/8/4k3/8/8/2BK4/8/8 w"
    }
    Lesson {
        title: qsTr("draw by repetition")
        text: qsTr("The third time that a position comes up, with the same side to move and the same moves possible, the game is drawn. Endless checks, like this queen’s, can save a lost game.")
        fen: "6k1/6p1/8/7Q/8/8/qr6/6K1 w"
        moves: ["h5e8"]
    }
    Lesson {
        title: qsTr("draw by fifty moves")
        text: qsTr("When each side has made fifty moves in a row with no capture and no pawn move, the game is drawn, unless the last of them is checkmate.")
    }
    Lesson {
        title: qsTr("agreeing and resigning")
        text: qsTr("The players may agree to a draw, and either may resign, which loses the game. Both are in the game menu.")
    }
    Lesson {
        title: qsTr("clocks")
        text: qsTr("With clocks, your time runs on your turn, and each move may add an increment. Run out and you lose, unless the other side could never mate: that is a draw. Clocks start with the first move, and stop while a menu is open or you are away.")
    }
    Lesson {
        objectName: "chess960Lesson"
        title: qsTr("Chess960")
        text: qsTr("The back row is shuffled, the same way for both sides. To castle, move the king onto its rook: the two land where they would in the usual game. Turn it on for a new game, or with reset.")
        fen: "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBK2RN w GBgb"
        piece: "d1"
        moves: ["d1g1"]
    }

    component Lesson: GuideCard {
        view: guide
    }
}
