import QtQuick
import QtQuick.Shapes
import Parlor.Kit
import Parlor.Views

// Points from one square of a board, its parent, to another, or rings a square. It grows as it appears.
Shape {
    id: arrow

    required property ChessArrowView item
    required property int squareSize

    readonly property point start: Qt.point((item.fromColumn + 0.5) * squareSize, (item.fromRow + 0.5) * squareSize)
    readonly property point end: Qt.point((item.toColumn + 0.5) * squareSize, (item.toRow + 0.5) * squareSize)
    readonly property real tail: height * 0.5
    // Its width tells an attack from a move without colour.
    readonly property real shaft: height * (item.attack ? 0.14 : 0.36)
    readonly property real neck: tip - height * 0.8
    readonly property real tip: height * 1.3 + (width - height * 1.3) * grown
    readonly property bool circle: item.fromColumn === item.toColumn && item.fromRow === item.toRow
    // In the order of `ArrowInk`.
    readonly property color ink: item.attack ? Tokens.attackArrow
        : [Tokens.hintArrow, Tokens.attackArrow, Tokens.yellowArrow, Tokens.blueArrow, Tokens.bestArrow, Tokens.faintArrow][item.ink]
    property real grown

    objectName: item.key
    x: start.x
    y: start.y - height / 2
    z: 4
    width: Math.hypot(end.x - start.x, end.y - start.y) + height * 0.1
    height: squareSize * 0.52
    rotation: Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI
    transformOrigin: Item.Left
    // The software renderer smooths edges by itself; the others need a multisampled layer.
    layer.enabled: visible && !circle && GraphicsInfo.api !== GraphicsInfo.Software
    layer.samples: 4
    layer.smooth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: item.spoken
    Accessible.ignored: item.spoken === ""

    Ease on grown { from: 0; to: 1 }

    Rectangle {
        x: -width / 2
        y: (arrow.height - height) / 2
        width: Math.round(arrow.squareSize * 0.94)
        height: width
        radius: width / 2
        visible: arrow.circle
        color: Tokens.clear
        border.color: arrow.ink
        border.width: Math.round(width * 0.09)
    }

    ShapePath {
        strokeWidth: -1
        fillColor: arrow.circle ? Tokens.clear : arrow.ink
        startX: arrow.tail
        startY: (arrow.height - arrow.shaft) / 2

        PathLine { x: arrow.neck; relativeY: 0 }
        PathLine { x: arrow.neck; y: 0 }
        PathLine { x: arrow.tip; y: arrow.height / 2 }
        PathLine { x: arrow.neck; y: arrow.height }
        PathLine { x: arrow.neck; y: (arrow.height + arrow.shaft) / 2 }
        PathLine { x: arrow.tail; relativeY: 0 }
    }
}
