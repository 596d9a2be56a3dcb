pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// A theme, shown by a corner of its board.
Choice {
    id: choice

    property bool metal: false
    readonly property BoardTheme theme: BoardTheme { metal: choice.metal }
    readonly property int squareSize: Math.max(1, Math.min(Tokens.dp(Tokens.compact ? 34 : 64), Math.floor(availableWidth / 3)))

    topPadding: Tokens.dp(Tokens.compact ? 10 : 16)
    bottomPadding: Tokens.dp(Tokens.compact ? 8 : 12)

    contentItem: Column {
        spacing: Tokens.gap + Tokens.tight

        Checkerboard {
            anchors.horizontalCenter: parent.horizontalCenter
            theme: choice.theme
            squareSize: choice.squareSize
            columns: 3
            rows: 2

            Piece { kind: "black-knight"; column: 0; row: 0 }
            Piece { kind: "black-king"; column: 2; row: 0 }
            Piece { kind: "white-pawn"; column: 0; row: 1 }
            Piece { kind: "white-queen"; column: 1; row: 1 }
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: choice.text
            Accessible.ignored: true
        }
    }

    component Piece: BoardPiece {
        required property string kind

        art: (choice.metal ? "chess/metal-" : "chess/wood-") + kind
        theme: choice.theme
        squareSize: choice.squareSize
    }
}
