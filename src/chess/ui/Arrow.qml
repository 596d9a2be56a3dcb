import QtQuick
import QtQuick.Shapes
import Parlor.Kit

// Points from one square of a Board, its parent, to another. It grows as it appears.
Shape {
    id: arrow

    required property Board board
    property int from: -1
    property int to: -1
    property color color: Tokens.hintArrow
    // Tells one kind of arrow from another without colour.
    property bool slender: false

    readonly property point start: board.middleOf(from)
    readonly property point end: board.middleOf(to)
    readonly property real tail: height * 0.5
    readonly property real shaft: height * (slender ? 0.14 : 0.36)
    readonly property real neck: tip - height * 0.8
    readonly property real tip: height * 1.3 + (width - height * 1.3) * grown
    property real grown: visible ? 1 : 0

    x: start.x
    y: start.y - height / 2
    z: 4
    width: Math.hypot(end.x - start.x, end.y - start.y) + height * 0.1
    height: board.squareSize * 0.52
    rotation: Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI
    transformOrigin: Item.Left
    visible: from >= 0 && to >= 0
    // The software renderer smooths edges by itself; the others need a multisampled layer.
    layer.enabled: visible && GraphicsInfo.api !== GraphicsInfo.Software
    layer.samples: 4
    layer.smooth: true

    Behavior on grown { Ease {} }

    ShapePath {
        strokeWidth: -1
        fillColor: arrow.color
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
