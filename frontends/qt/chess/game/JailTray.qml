pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The barred tray that a side's captures stand in, and that side's lead in material. The board draws the
// pieces, so that they can travel here.
Rectangle {
    id: tray

    required property ChessPlayerView player
    required property bool metal
    property int inset: 0
    // Where pieces may stand, in the coordinates of the tray's parent.
    readonly property rect room: Qt.rect(x + Tokens.tight, y, cells.width - 2 * Tokens.tight, height)
    readonly property BoardTheme theme: BoardTheme { metal: tray.metal }
    readonly property int barSpacing: Tokens.dp(Tokens.compact ? 10 : 14)

    implicitHeight: Tokens.dp(Tokens.compact ? 22 : Tokens.wide ? 44 : 36)
    color: Tokens.panel
    Layout.fillWidth: true
    Layout.leftMargin: inset
    Layout.rightMargin: inset

    Rectangle {
        id: cells

        width: tray.width - Tokens.dp(Tokens.compact ? 34 : 46)
        height: tray.height
        color: tray.theme.jail

        Repeater {
            model: Math.max(0, Math.floor((cells.width - Tokens.tight) / tray.barSpacing))

            Rectangle {
                required property int index

                x: (index + 1) * tray.barSpacing
                width: Tokens.dp(1)
                height: cells.height
                color: tray.theme.jailBar
            }
        }
    }
    Caption {
        x: cells.width
        width: tray.width - x
        anchors.verticalCenter: parent.verticalCenter
        horizontalAlignment: Text.AlignHCenter
        visible: text !== ""
        text: tray.player.lead
        font.weight: Font.DemiBold
        Accessible.name: tray.player.leadSpoken
    }
}
