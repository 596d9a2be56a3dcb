import QtQuick
import Parlor.Kit

// A drawing in a rule's picture, placed and sized in tiles.
Art {
    required property string name
    property real column: 0
    property real row: 0
    property real size: 1
    readonly property int pitch: parent.width / 5

    x: Math.round(column * pitch)
    y: Math.round(row * pitch)
    z: 2
    width: Math.round(size * pitch)
    height: width
    source: "art/" + name + ".svg"
}
