import QtQuick
import Parlor.Chess

// The words for what happens at the table, for a screen reader. Toasts and dialogs, the result among them, speak for themselves.
BoardCommentary {
    required property Table table

    board: table.board
    input: table.input

    function wordsFor(event: int): string {
        switch (event) {
        case Chess.Started: return words.toMove(table.match.turn)
        case Chess.Undone: return qsTr("taken back, %1").arg(words.toMove(table.match.turn))
        case Chess.LowOnTime:
            return qsTr("%1: %n second(s) left", "a side", Math.ceil(table.match.millisecondsLeft[table.match.turn] / 1000)).arg(words.side(table.match.turn))
        case Chess.Hinted:
            return qsTr("hint: %1").arg(words.journey(words.pieceOn(table.board, table.adviser.from), table.adviser.from, table.adviser.to))
        }
        return wordsForBoard(event)
    }
}
