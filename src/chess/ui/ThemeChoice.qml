pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Chess
import Parlor.Kit

// A theme, shown by a corner of its board.
Choice {
    id: choice

    property bool metal: false
    readonly property BoardTheme theme: BoardTheme { metal: choice.metal }
    readonly property int squareSize: Math.max(1, Math.min(Tokens.dp(Tokens.compact ? 34 : 64), Math.floor(availableWidth / 3)))

    fill: chosen ? Tokens.line : Tokens.raised
    topPadding: Tokens.dp(Tokens.compact ? 10 : 16)
    bottomPadding: Tokens.dp(Tokens.compact ? 8 : 12)

    contentItem: Column {
        spacing: Tokens.gap

        Item {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 3 * choice.squareSize
            height: 2 * choice.squareSize + Tokens.tight

            SteelEdge {
                y: 2 * choice.squareSize
                width: parent.width
                height: Math.round(choice.squareSize * choice.theme.depth)
            }
            Repeater {
                model: 6

                BoardSquare {
                    objectName: ""
                    x: index % 3 * width
                    y: Math.floor(index / 3) * height
                    width: choice.squareSize
                    height: width
                    theme: choice.theme
                    Accessible.ignored: true
                }
            }
            Piece { side: Chess.Black; kind: Chess.Knight; column: 0; row: 0 }
            Piece { side: Chess.Black; kind: Chess.King; column: 2; row: 0 }
            Piece { side: Chess.White; kind: Chess.Pawn; column: 0; row: 1 }
            Piece { side: Chess.White; kind: Chess.Queen; column: 1; row: 1 }
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: choice.text
            Accessible.ignored: true
        }
    }

    component Piece: BoardPiece {
        index: 0
        square: 0
        captured: false
        jailPlace: 0
        theme: choice.theme
        squareSize: choice.squareSize
    }
}
