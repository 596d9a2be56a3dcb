pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// White's winning chances through a game, with a mark for each mistake. Pressing or dragging chooses a move.
Rectangle {
    id: graph

    required property EvaluationGraphView view
    readonly property int plies: Math.max(1, view.shares.length - 1)
    readonly property int markSize: Tokens.dp(height < Tokens.target ? 5 : 8)
    readonly property Grades marks: Grades {}

    function xOf(ply: int): real {
        return width * ply / plies
    }

    function yOf(share: real): real {
        return height * (1 - share)
    }

    function outline(): var {
        const line = Array.from(view.shares, (share, ply) => Qt.point(xOf(ply), yOf(share)))
        return [Qt.point(0, height), ...line, Qt.point(width, height)]
    }

    // A finger is wider than a move, so a press near a mark means that mark.
    function choose(x: real, reach: real): void {
        const distance = ply => Math.abs(xOf(ply) - x)
        const marked = Array.from(view.marks.items, mark => (mark as GraphMarkView).ply)
        const near = marked.filter(ply => distance(ply) <= reach).sort((a, b) => distance(a) - distance(b))
        App.choose(view.key, near[0] ?? Math.round(plies * Math.max(0, Math.min(1, x / width))))
    }

    objectName: view.key
    implicitHeight: Tokens.dp(Tokens.compact ? 40 : 48)
    enabled: view.shares.length > 0
    color: Tokens.blackShare
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: view.label

    Shape {
        anchors.fill: parent
        // A GPU needs the layer to smooth the edges, and the software renderer to clip the shape in a scroller.
        layer.enabled: true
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
        x: Math.round(Math.max(0, Math.min(graph.width - width, graph.xOf(graph.view.shownPly) - width / 2)))
        width: Tokens.hairline
        height: graph.height
        visible: graph.view.shares.length > 0 && graph.view.shownPly >= 0
        color: Tokens.accent
    }
    Repeater {
        model: graph.view.marks

        Rectangle {
            required property GraphMarkView item

            x: Math.round(Math.max(0, Math.min(graph.width - width, graph.xOf(item.ply) - width / 2)))
            y: Math.round(Math.max(0, Math.min(graph.height - height, graph.yOf(graph.view.shares[item.ply] ?? 0) - height / 2)))
            // The worse the move, the larger its mark.
            width: graph.markSize + (item.grade - MoveGrade.Inaccuracy) * Math.round(graph.markSize / 4)
            height: width
            color: graph.marks.colour(item.grade)
            border.color: Tokens.blackShare
        }
    }
    Meter {
        objectName: "reviewProgress"
        anchors.bottom: parent.bottom
        width: parent.width
        color: Tokens.line
        visible: graph.view.progress.present
        value: graph.view.progress.done
        Accessible.role: Accessible.ProgressBar
        Accessible.name: graph.view.progress.text
    }
    MouseArea {
        anchors.fill: parent
        preventStealing: true
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => graph.choose(mouse.x, Tokens.dp(8))
        onPositionChanged: mouse => graph.choose(mouse.x, 0)
    }
    FocusRing {}
}
