pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Parlor.Kit

// Every move, in two columns that scroll and follow the latest.
ListView {
    id: list

    readonly property int rowHeight: Tokens.dp(Tokens.compact ? 22 : 36)
    readonly property int numberWidth: Tokens.dp(Tokens.compact ? 28 : 48)

    objectName: "moveList"
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    currentIndex: -1
    keyNavigationEnabled: false
    onCountChanged: follow.restart()
    onHeightChanged: follow.restart()
    Accessible.role: Accessible.List
    Accessible.name: qsTr("moves")
    Keys.onUpPressed: contentY = Math.max(originY, contentY - rowHeight)
    Keys.onDownPressed: contentY = Math.max(originY, Math.min(originY + contentHeight - height, contentY + rowHeight))
    T.ScrollBar.vertical: ScrollBar {}

    delegate: Row {
        id: row

        required property int index
        required property int number
        required property string white
        required property string black
        readonly property bool last: index === list.count - 1

        height: list.rowHeight

        Caption {
            width: list.numberWidth
            height: row.height
            leftPadding: Tokens.tight
            verticalAlignment: Text.AlignVCenter
            text: row.number
        }
        Ply { text: row.white; latest: row.last && row.black === "" }
        Ply { text: row.black; latest: row.last && row.black !== "" }
    }

    Paragraph {
        parent: list
        anchors.centerIn: parent
        width: list.width
        horizontalAlignment: Text.AlignHCenter
        visible: list.count === 0
        text: qsTr("Drag a piece, or type a move such as e4.")
    }
    FocusRing { parent: list }
    // Waits until the rows have been laid out.
    Timer {
        id: follow

        interval: 0
        onTriggered: list.positionViewAtEnd()
    }

    component Ply: Rectangle {
        id: ply

        property alias text: label.text
        property bool latest

        width: Math.floor((list.width - list.numberWidth - Tokens.gap) / 2)
        height: list.rowHeight
        color: latest ? Tokens.raised : Tokens.clear

        Label {
            id: label

            x: Tokens.dp(Tokens.compact ? 6 : 14)
            anchors.verticalCenter: parent.verticalCenter
            color: ply.latest ? Tokens.accent : Tokens.text
            font.weight: ply.latest ? Font.DemiBold : Font.Normal
        }
    }
}
