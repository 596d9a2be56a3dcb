import QtQuick
import Parlor.Chess

// The words for what happens on a board that takes moves, for a screen reader.
QtObject {
    required property BoardModel board
    required property BoardInput input
    // The field for a typed move gives its own, more exact, reason for a refusal.
    required property bool typing
    readonly property Words words: Words {}

    function selection(): string {
        const piece = words.pieceOn(board, input.selected)
        const squares = Array.from(input.destinations).map(square => words.square(square))
        return squares.length === 0 ? qsTr("%1 selected, no legal move").arg(piece)
                                    : qsTr("%1 selected, can go to %2").arg(piece).arg(squares.join(", "))
    }

    function wordsForBoard(event: int): string {
        switch (event) {
        case Chess.PieceSelected: return selection()
        case Chess.Refused: return typing ? "" : words.complaint(Chess.NotLegal)
        case Chess.RefusedForCheck: return typing ? "" : words.complaint(Chess.ExposesKing)
        case Chess.Moved: return words.lastMove(board)
        }
        return ""
    }
}
