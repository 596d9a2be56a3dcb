import QtQuick
import QtQuick.Shapes
import Parlor.Kit
import Parlor.Views

// Points from one square of a board, its parent, to another. It grows as it appears.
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
    layer.enabled: visible && GraphicsInfo.api !== GraphicsInfo.Software
    layer.samples: 4
    layer.smooth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: item.spoken
    Accessible.ignored: item.spoken === ""

    Ease on grown { from: 0; to: 1 }

    ShapePath {
        strokeWidth: -1
        fillColor: arrow.item.attack ? Tokens.attackArrow : Tokens.hintArrow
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
