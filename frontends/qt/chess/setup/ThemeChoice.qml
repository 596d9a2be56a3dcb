pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// A theme, shown by a corner of its board.
Choice {
    id: choice

    required property ThemeChoiceView item
    readonly property BoardTheme theme: BoardTheme { metal: choice.item.metal; colours: choice.item.colours }
    readonly property int squareSize: Math.max(1, Math.min(Tokens.dp(Tokens.compact ? 34 : 64), Math.floor(availableWidth / 2)))

    control: item.control
    horizontalPadding: Tokens.tight
    topPadding: Tokens.dp(Tokens.compact ? 6 : 10)
    bottomPadding: Tokens.dp(Tokens.compact ? 8 : 12)

    contentItem: Column {
        spacing: Tokens.gap + Tokens.tight

        Checkerboard {
            anchors.horizontalCenter: parent.horizontalCenter
            theme: choice.theme
            squareSize: choice.squareSize
            columns: 2
            rows: 2

            Piece { kind: "black-knight"; column: 0; row: 0 }
            Piece { kind: "black-king"; column: 1; row: 0 }
            Piece { kind: "white-pawn"; column: 0; row: 1 }
            Piece { kind: "white-queen"; column: 1; row: 1 }
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: choice.text
            font.pixelSize: Tokens.captionSize
            Accessible.ignored: true
        }
    }

    component Piece: BoardPiece {
        required property string kind

        art: (choice.item.metal ? "chess/metal-" : "chess/wood-") + kind
        theme: choice.theme
        squareSize: choice.squareSize
    }
}
