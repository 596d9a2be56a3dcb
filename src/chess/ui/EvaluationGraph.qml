pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Parlor.Chess
import Parlor.Kit

// White's winning chances through a game, with a mark for each mistake. Pressing or dragging chooses a move.
Rectangle {
    id: graph

    // By ply: White's share from 0 to 1, and the `Coaching.Grade` of the move that led there.
    property var shares: []
    property var grades: []
    property int shownPly
    readonly property int plies: Math.max(1, shares.length - 1)
    readonly property int markSize: Tokens.dp(height < Tokens.target ? 5 : 8)
    readonly property Grades marks: Grades {}
    readonly property var markedPlies: Array.from(grades, (grade, ply) => grade === Coaching.Sound ? -1 : ply).filter(ply => ply >= 0)

    signal plyChosen(int ply)

    function xOf(ply: int): real {
        return width * ply / plies
    }

    function yOf(share: real): real {
        return height * (1 - share)
    }

    function outline(): var {
        const line = Array.from(shares, (share, ply) => Qt.point(xOf(ply), yOf(share)))
        return [Qt.point(0, height), ...line, Qt.point(width, height)]
    }

    // A finger is wider than a move, so a press near a mark means that mark.
    function plyAt(x: real, reach: real): int {
        const distance = ply => Math.abs(xOf(ply) - x)
        const near = markedPlies.filter(ply => distance(ply) <= reach).sort((a, b) => distance(a) - distance(b))
        return near[0] ?? Math.round(plies * x / width)
    }

    objectName: "graph"
    color: Tokens.blackShare
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("winning chances, move by move")

    Shape {
        anchors.fill: parent
        // As in Arrow.
        layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
        layer.samples: 4

        ShapePath {
            strokeWidth: -1
            fillColor: Tokens.whiteShare

            PathPolyline { path: graph.outline() }
        }
    }
    Rectangle {
        y: Math.round(graph.height / 2)
        width: graph.width
        height: Tokens.dp(1)
        color: Tokens.evenShare
    }
    Rectangle {
        x: Math.round(Math.max(0, Math.min(graph.width - width, graph.xOf(graph.shownPly) - width / 2)))
        width: Tokens.hairline
        height: graph.height
        visible: graph.shares.length > 0
        color: Tokens.accent
    }
    Repeater {
        model: graph.markedPlies

        Rectangle {
            required property int modelData
            readonly property int grade: graph.grades[modelData] ?? Coaching.Sound

            x: Math.round(Math.max(0, Math.min(graph.width - width, graph.xOf(modelData) - width / 2)))
            y: Math.round(Math.max(0, Math.min(graph.height - height, graph.yOf(graph.shares[modelData] ?? 0) - height / 2)))
            // The worse the move, the larger its mark.
            width: graph.markSize + (grade - Coaching.Inaccuracy) * Math.round(graph.markSize / 4)
            height: width
            color: graph.marks.colour(grade)
            border.color: Tokens.blackShare
        }
    }
    MouseArea {
        anchors.fill: parent
        preventStealing: true
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => graph.plyChosen(graph.plyAt(mouse.x, Tokens.dp(8)))
        onPositionChanged: mouse => graph.plyChosen(graph.plyAt(mouse.x, 0))
    }
    FocusRing {}
}
