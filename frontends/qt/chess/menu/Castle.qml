import QtQuick
import Parlor.Kit

// The castle under the moon, with a torch on each side of its gate. Give it a height, and the night behind.
Item {
    id: castle

    // Pixels to one unit of the drawing.
    readonly property real unit: height / 250

    width: Math.round(180 * unit)

    Art {
        x: Math.round(16 * castle.unit)
        y: Math.round(6 * castle.unit)
        width: Math.round(50 * castle.unit)
        height: width
        name: "chess/moon"
    }
    Art {
        anchors.bottom: parent.bottom
        width: castle.width
        height: Math.round(200 * castle.unit)
        name: "chess/castle"
    }
    Torch {
        x: Math.round(72 * castle.unit - width / 2)
        y: Math.round(182 * castle.unit)
        height: Math.round(44 * castle.unit)
    }
    Torch {
        x: Math.round(142 * castle.unit - width / 2)
        y: Math.round(182 * castle.unit)
        height: Math.round(44 * castle.unit)
        offset: 0.37
    }
}
