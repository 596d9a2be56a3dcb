import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The side that the player has in a puzzle, shown by its king.
RowLayout {
    id: row

    required property int side
    readonly property BoardTheme theme: BoardTheme {}

    spacing: Tokens.margin
    Layout.fillHeight: false

    Rectangle {
        implicitWidth: Tokens.dp(72)
        implicitHeight: implicitWidth
        color: row.side === Chess.White ? row.theme.dark : row.theme.light

        Art {
            anchors.fill: parent
            source: row.theme.piece(row.side, Chess.King)
        }
    }
    Heading {
        text: row.side === Chess.White ? qsTr("you have white") : qsTr("you have black")
        font.pixelSize: Tokens.headlineSize
        Layout.fillWidth: true
    }
}
