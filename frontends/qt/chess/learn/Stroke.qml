import QtQuick

// A straight line between two points of its parent. Its height is its thickness.
Rectangle {
    required property point from
    required property point to

    x: from.x
    y: from.y - height / 2
    width: Math.hypot(to.x - from.x, to.y - from.y)
    transformOrigin: Item.Left
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    antialiasing: true
}
