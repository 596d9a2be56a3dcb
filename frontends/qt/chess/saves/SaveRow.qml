pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// One save: pressing it loads it, and a button at its end deletes it.
FocusScope {
    id: row

    required property SaveRowView view
    readonly property bool readable: view.board.present
    readonly property int squareSize: Tokens.dp(Tokens.compact ? 10 : Tokens.wide ? 18 : 14)

    implicitHeight: Math.max(8 * squareSize, lines.implicitHeight + Tokens.gap)
    Keys.onDeletePressed: App.press(view.removal.key)

    Pressable {
        control: row.view.load
        anchors.fill: parent
        fill: Tokens.panel
        focus: true
        // Tab passes through the list at its current row; the arrow keys reach the others.
        focusPolicy: row.activeFocus || activeFocus ? Qt.TabFocus : Qt.NoFocus

        Rectangle {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            width: 8 * row.squareSize
            height: width
            color: Tokens.raised

            Art {
                anchors.centerIn: parent
                width: Tokens.target
                height: width
                visible: !row.readable
                name: "chess/shield-on"
                opacity: 0.5
            }
            SizedBoard {
                visible: row.readable
                view: row.view.board
                squareSize: row.squareSize
            }
        }
        ColumnLayout {
            id: lines

            anchors.left: picture.right
            anchors.right: parent.right
            anchors.leftMargin: Tokens.compact ? Tokens.gap : Tokens.margin
            anchors.rightMargin: Tokens.tight
            anchors.verticalCenter: parent.verticalCenter
            spacing: Tokens.compact ? 0 : Tokens.hairline

            Line {
                text: row.view.load.label
                color: row.view.autosave ? Tokens.accent : Tokens.text
                font.pixelSize: Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                font.weight: Font.DemiBold
                maximumLineCount: 2
                Layout.rightMargin: 0
            }
            Line {
                text: row.view.opponent
                color: row.readable ? Tokens.text : Tokens.amber
            }
            Line { text: row.view.progress }
            Line {
                visible: text !== ""
                text: row.view.date
            }
        }
    }
    IconButton {
        control: row.view.removal
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        focusPolicy: row.activeFocus || activeFocus ? Qt.TabFocus : Qt.NoFocus
    }

    component Line: Caption {
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Layout.rightMargin: Tokens.target - Tokens.gap
        Accessible.ignored: true
    }
}
