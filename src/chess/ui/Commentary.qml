import QtQuick
import Parlor.Chess

// The words for what happens at the table, for a screen reader. Toasts and dialogs, the result among them, speak for themselves.
QtObject {
    required property Table table
    // The field for a typed move gives its own, more exact, reason for a refusal.
    required property bool typing
    readonly property Words words: Words {}

    function selection(): string {
        const piece = words.pieceOn(table.board, table.input.selected)
        const squares = Array.from(table.input.destinations).map(square => words.square(square))
        return squares.length === 0 ? qsTr("%1 selected, no legal move").arg(piece)
                                    : qsTr("%1 selected, can go to %2").arg(piece).arg(squares.join(", "))
    }

    function wordsFor(event: int): string {
        switch (event) {
        case Chess.Started: return words.toMove(table.match.turn)
        case Chess.PieceSelected: return selection()
        case Chess.Refused: return typing ? "" : words.complaint(Chess.NotLegal)
        case Chess.RefusedForCheck: return typing ? "" : words.complaint(Chess.ExposesKing)
        case Chess.Undone: return qsTr("taken back, %1").arg(words.toMove(table.match.turn))
        case Chess.LowOnTime:
            return qsTr("%1: %n second(s) left", "a side", Math.ceil(table.match.millisecondsLeft[table.match.turn] / 1000)).arg(words.side(table.match.turn))
        case Chess.Moved: return words.lastMove(table.board)
        case Chess.Hinted:
            return qsTr("hint: %1").arg(words.journey(words.pieceOn(table.board, table.adviser.from), table.adviser.from, table.adviser.to))
        }
        return ""
    }
}
