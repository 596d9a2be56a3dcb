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
    padding: Tokens.dp(Tokens.compact ? 8 : 12)

    contentItem: Row {
        spacing: choice.padding

        Rectangle {
            width: Tokens.dp(Tokens.compact ? 34 : 56)
            height: width
            color: choice.side === Chess.White ? choice.theme.dark : choice.theme.light

            Art {
                anchors.fill: parent
                source: choice.theme.piece(choice.side, Chess.King)
            }
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: choice.text
            Accessible.ignored: true
        }
    }
}
