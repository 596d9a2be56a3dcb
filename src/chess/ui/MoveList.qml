pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Parlor.Chess
import Parlor.Kit

// Every move, in two columns that scroll and follow the one on the board.
ListView {
    id: list

    // How many plies the board shows. When negative it shows them all, and no move can be chosen.
    property int shownPly: -1
    // By ply, the `Coaching.Grade` of the move that leads to it, if the game has been reviewed.
    property var grades: []
    readonly property Grades marks: Grades {}
    property int rowHeight: Tokens.dp(Tokens.compact ? 22 : 36)
    readonly property int numberWidth: Tokens.dp(Tokens.compact ? 28 : 48)

    signal plyChosen(int ply)

    objectName: "moveList"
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
        required property int whitePly
        readonly property bool last: index === list.count - 1

        height: list.rowHeight

        Caption {
            width: list.numberWidth
            height: row.height
            leftPadding: Tokens.tight
            verticalAlignment: Text.AlignVCenter
            text: row.number
        }
        Ply {
            text: row.white
            grade: list.grades[row.whitePly] ?? Coaching.Sound
            latest: list.shownPly < 0 ? row.last && row.black === "" : list.shownPly === row.whitePly && text !== ""
            onChosen: list.plyChosen(row.whitePly)
        }
        Ply {
            text: row.black
            grade: list.grades[row.whitePly + 1] ?? Coaching.Sound
            latest: list.shownPly < 0 ? row.last && row.black !== "" : list.shownPly === row.whitePly + 1
            onChosen: list.plyChosen(row.whitePly + 1)
        }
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
        onTriggered: list.shownPly < 0 ? list.positionViewAtEnd()
                                       : list.positionViewAtIndex(Math.min(list.count - 1, list.shownPly / 2), ListView.Center)
    }

    component Ply: Rectangle {
        id: ply

        property string text
        property int grade
        property bool latest

        signal chosen

        width: Math.floor((list.width - list.numberWidth - Tokens.gap) / 2)
        height: list.rowHeight
        color: latest ? Tokens.raised : Tokens.clear

        MouseArea {
            anchors.fill: parent
            onClicked: ply.chosen()
        }
        Label {
            id: label

            x: Tokens.dp(Tokens.compact ? 6 : 14)
            anchors.verticalCenter: parent.verticalCenter
            text: list.marks.marked(ply.text, ply.grade)
            color: ply.latest ? Tokens.accent : list.marks.colour(ply.grade)
            font.weight: ply.latest || ply.grade !== Coaching.Sound ? Font.DemiBold : Font.Normal
        }
    }
}
