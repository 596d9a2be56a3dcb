import QtQuick
import Parlor.Chess
import Parlor.Kit

// The board of a puzzle: the move that was once played, a hint, and the mark that an answer gets.
PlayBoard {
    id: board

    required property PuzzleTable table
    readonly property var shown: table.shown
    readonly property bool asking: table.stage === PuzzleTable.Asking || table.stage === PuzzleTable.Hinting
    readonly property bool missed: table.stage === PuzzleTable.Missed
    readonly property bool settled: table.stage === PuzzleTable.Solved || table.stage === PuzzleTable.Revealed

    objectName: "board"
    model: table.board
    input: table.input
    flipped: shown.side === Chess.Black
    lastMoveColor: missed ? Tokens.badMove : settled ? Tokens.goodMove : theme.lastMove

    Arrow {
        objectName: "playedArrow"
        board: board
        from: board.asking ? board.shown.played?.from ?? -1 : -1
        to: board.asking ? board.shown.played?.to ?? -1 : -1
        color: Tokens.attackArrow
        slender: true
    }
    PunishmentArrow {
        board: board
        reason: board.missed ? board.shown.refutation : undefined
    }
    Rectangle {
        readonly property int square: board.shown.solution?.from ?? 0

        objectName: "hintFrame"
        x: board.columnOf(square) * width
        y: board.rowOf(square) * height
        width: board.squareSize
        height: width
        visible: board.table.stage === PuzzleTable.Hinting
        color: Tokens.clear
        border.color: Tokens.hintArrow
        border.width: Math.round(width * 0.1)
    }
    SquareBadge {
        board: board
        square: board.missed || board.settled ? board.model.lastTo : -1
        text: board.missed ? "?" : "!"
        color: board.missed ? Tokens.rose : Tokens.green
    }
    // After a miss, a touch anywhere takes the move back.
    MouseArea {
        anchors.fill: parent
        visible: board.missed
        onPressed: board.table.retry()
    }
}
