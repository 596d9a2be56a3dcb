import QtQuick
import Parlor.Chess

// The words for the game's enumerations.
QtObject {
    function level(value: int): string {
        switch (value) {
        case Chess.Novice: return qsTr("novice")
        case Chess.Beginner: return qsTr("beginner")
        case Chess.Easy: return qsTr("easy")
        case Chess.Intermediate: return qsTr("intermediate")
        case Chess.Hard: return qsTr("hard")
        case Chess.Expert: return qsTr("expert")
        case Chess.Master: return qsTr("master")
        case Chess.MatchMe: return qsTr("match me")
        case Chess.Engine: return qsTr("engine")
        }
        return ""
    }

    function levelDetail(value: int): string {
        switch (value) {
        case Chess.Novice: return qsTr("has just learnt the moves")
        case Chess.Beginner: return qsTr("often overlooks a threat")
        case Chess.Easy: return qsTr("takes what it sees, and plans nothing")
        case Chess.Intermediate: return qsTr("spots forks and simple traps")
        case Chess.Hard: return qsTr("looks three moves ahead")
        case Chess.Expert: return qsTr("plays like a strong club player")
        case Chess.Master: return qsTr("full strength, and no mercy")
        case Chess.MatchMe: return qsTr("follows your results, game by game")
        case Chess.Engine: return qsTr("another chess program on this computer")
        }
        return ""
    }

    // An outside engine goes by its own name.
    function opponent(value: int, engine: string): string {
        return engine || level(value)
    }

    function seconds(count: real): string {
        return qsTr("%L1 s").arg(count)
    }

    function allowance(minutes: int, increment: int): string {
        return minutes === 0 ? qsTr("none", "no clock") : increment === 0 ? qsTr("%L1 min").arg(minutes) : `${minutes} + ${increment}`
    }

    function spokenAllowance(minutes: int, increment: int): string {
        return minutes === 0 ? qsTr("no clock")
             : qsTr("%n minute(s)", "", minutes) + (increment === 0 ? "" : ", " + qsTr("plus %n second(s) a move", "", increment))
    }

    function side(value: int): string {
        return value === Chess.White ? qsTr("white") : qsTr("black")
    }

    function toMove(value: int): string {
        return value === Chess.White ? qsTr("white to move") : qsTr("black to move")
    }

    function wins(value: int): string {
        return value === Chess.White ? qsTr("white wins") : qsTr("black wins")
    }

    // A name may be missing.
    function players(white: string, black: string): string {
        return (white || side(Chess.White)) + " – " + (black || side(Chess.Black))
    }

    // From the form that PGN has.
    function result(pgn: string): string {
        return pgn === "*" ? "" : pgn.replace(/1\/2/g, "½").replace("-", "–")
    }

    function occupant(owner: int, kind: int): string {
        if (owner === Chess.White)
            return [qsTr("white pawn"), qsTr("white knight"), qsTr("white bishop"),
                    qsTr("white rook"), qsTr("white queen"), qsTr("white king")][kind] ?? ""
        if (owner === Chess.Black)
            return [qsTr("black pawn"), qsTr("black knight"), qsTr("black bishop"),
                    qsTr("black rook"), qsTr("black queen"), qsTr("black king")][kind] ?? ""
        return qsTr("empty")
    }

    function square(index: int): string {
        return "abcdefgh"[index % 8] + (Math.floor(index / 8) + 1)
    }

    function pieceOn(board: BoardModel, index: int): string {
        return occupant(board.sides[index], board.kinds[index])
    }

    function journey(piece: string, from: int, to: int): string {
        return qsTr("%1, %2 to %3", "a piece and two squares").arg(piece).arg(square(from)).arg(square(to))
    }

    // All that the last move did, to be spoken.
    function lastMove(board: BoardModel): string {
        const mover = board.sides[board.lastTo]
        const landed = pieceOn(board, board.lastTo)
        let said = journey(board.promoted ? occupant(mover, Chess.Pawn) : landed, board.lastFrom, board.lastTo)
        if (board.taken !== Chess.NoKind)
            said += ", " + qsTr("takes %1").arg(occupant(mover === Chess.White ? Chess.Black : Chess.White, board.taken))
        if (board.castledRook >= 0)
            said += ", " + qsTr("castled")
        if (board.promoted)
            said += ", " + qsTr("becomes %1").arg(landed)
        if (board.inCheck)
            said += ", " + (board.mated ? qsTr("checkmate") : qsTr("check"))
        return said
    }

    function reason(ending: int, winner: int, moves: int): string {
        switch (ending) {
        case Chess.Checkmate: return qsTr("Checkmate on move %L1.").arg(moves)
        case Chess.Stalemate: return qsTr("Stalemate: no legal move, and no check.")
        case Chess.InsufficientMaterial: return qsTr("Neither side has enough pieces left to mate.")
        case Chess.FiftyMoves: return qsTr("Fifty moves without a capture or a pawn move.")
        case Chess.Threefold: return qsTr("The same position came up three times.")
        case Chess.Agreement: return qsTr("Both sides agreed to a draw.")
        case Chess.Resignation: return winner === Chess.White ? qsTr("Black resigned.") : qsTr("White resigned.")
        case Chess.OutOfTime:
            return winner === Chess.NoSide ? qsTr("Time ran out, but the other side could never have mated.")
                 : winner === Chess.White ? qsTr("Black ran out of time.") : qsTr("White ran out of time.")
        }
        return ""
    }

    function complaint(reading: int): string {
        switch (reading) {
        case Chess.NotYourTurn: return qsTr("Wait for your turn.")
        case Chess.NotAMove: return qsTr("Type a move such as e4, Nf3, g1f3 or O-O.")
        case Chess.NotLegal: return qsTr("That move is not legal here.")
        case Chess.ExposesKing: return qsTr("Your king would be in check.")
        case Chess.Ambiguous: return qsTr("Several pieces fit. Say which, as in Nbd2.")
        }
        return ""
    }
}
