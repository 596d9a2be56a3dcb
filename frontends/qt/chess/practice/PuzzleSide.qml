import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The side that the player has in a puzzle, shown by its king.
RowLayout {
    id: row

    required property PuzzlePageView view
    readonly property BoardTheme theme: BoardTheme { metal: row.view.board.metal }

    spacing: Tokens.margin
    Layout.fillHeight: false

    Rectangle {
        implicitWidth: Tokens.dp(72)
        implicitHeight: implicitWidth
        color: row.view.white ? row.theme.dark : row.theme.light

        Art {
            anchors.fill: parent
            name: row.view.kingArt
        }
    }
    Heading {
        text: row.view.side
        font.pixelSize: Tokens.headlineSize
        Layout.fillWidth: true
    }
}
