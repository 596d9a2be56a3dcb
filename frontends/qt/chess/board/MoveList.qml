pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Every move, in two columns that scroll and follow the one on the board.
ListView {
    id: list

    required property MoveHistoryView view
    readonly property int shownPly: view.shownPly
    readonly property Grades marks: Grades {}
    property int rowHeight: Tokens.dp(Tokens.compact ? 22 : 36)
    readonly property int numberWidth: Tokens.dp(Tokens.compact ? 28 : 48)

    objectName: "moveList"
    model: view.pairs
    clip: true
    // As in List: no rows are built in the background.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    currentIndex: -1
    keyNavigationEnabled: false
    onCountChanged: follow.restart()
    onShownPlyChanged: follow.restart()
    onHeightChanged: follow.restart()
    Accessible.role: Accessible.List
    Accessible.name: view.label
    Keys.onUpPressed: contentY = Math.max(originY, contentY - rowHeight)
    Keys.onDownPressed: contentY = Math.max(originY, Math.min(originY + contentHeight - height, contentY + rowHeight))
    T.ScrollBar.vertical: ScrollBar {}

    delegate: Row {
        id: row

        required property MovePairView item

        height: list.rowHeight

        Caption {
            width: list.numberWidth
            height: row.height
            leftPadding: Tokens.tight
            verticalAlignment: Text.AlignVCenter
            text: row.item.number
        }
        Ply { move: row.item.white }
        Ply { move: row.item.black }
    }

    Paragraph {
        parent: list
        anchors.centerIn: parent
        width: list.width
        horizontalAlignment: Text.AlignHCenter
        visible: list.count === 0
        text: list.view.emptyText
    }
    FocusRing { parent: list }
    // A row must go before its view does, and a ListView would keep it until the next frame.
    Connections {
        target: list.view.pairs

        function onChanged(): void {
            list.forceLayout()
        }
    }
    // Waits until the rows have been laid out.
    Timer {
        id: follow

        interval: 0
        onTriggered: list.positionViewAtIndex(list.view.shownPair, ListView.Center)
    }

    component Ply: Rectangle {
        id: ply

        required property ListedMoveView move
        readonly property bool latest: move.text !== "" && move.ply === list.shownPly

        width: Math.floor((list.width - list.numberWidth - Tokens.gap) / 2)
        height: list.rowHeight
        color: latest ? Tokens.raised : Tokens.clear

        MouseArea {
            anchors.fill: parent
            onClicked: if (ply.move.text !== "") App.choose(list.view.key, ply.move.ply)
        }
        Label {
            x: Tokens.dp(Tokens.compact ? 6 : 14)
            anchors.verticalCenter: parent.verticalCenter
            text: ply.move.text
            color: ply.latest ? Tokens.accent : list.marks.colour(ply.move.grade)
            font.weight: ply.latest || ply.move.grade !== MoveGrade.Sound ? Font.DemiBold : Font.Normal
        }
    }
}
