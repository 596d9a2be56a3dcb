import QtQuick
import Parlor.Chess
import Parlor.Kit

// A colour to play, shown by its king.
Choice {
    id: choice

    required property int side
    readonly property Words words: Words {}
    readonly property BoardTheme theme: BoardTheme {}

    text: words.side(side)
    fill: chosen ? Tokens.line : Tokens.raised
    padding: Tokens.dp(Tokens.compact ? 8 : 16)

    contentItem: Column {
        spacing: Tokens.tight

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Tokens.dp(Tokens.compact ? 52 : 96)
            height: width
            color: choice.side === Chess.White ? choice.theme.dark : choice.theme.light

            Art {
                anchors.fill: parent
                source: choice.theme.piece(choice.side, Chess.King)
            }
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: choice.text
            Accessible.ignored: true
        }
    }
}
