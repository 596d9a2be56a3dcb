pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Bits that scatter from a cell, perhaps around a swelling picture, and are gone.
Item {
    id: burst

    required property real pitch
    required property point cell
    property string core
    property real coreCells: 1.5
    property string bit
    property int bits: 8
    property real reachCells: 1
    property real progress
    readonly property real spread: 1 - Math.pow(1 - progress, 3)

    x: (cell.x + 0.5) * pitch
    y: (cell.y + 0.5) * pitch
    opacity: Math.min(1, 2.5 * (1 - progress))

    NumberAnimation on progress {
        to: 1
        duration: Tokens.flight * Math.sqrt(burst.reachCells)
        onFinished: burst.destroy()
    }

    Art {
        anchors.centerIn: parent
        width: burst.pitch * burst.coreCells
        height: width
        scale: 0.3 + 0.7 * burst.spread
        name: burst.core === "" ? "" : "wordmonger/" + burst.core
    }
    Repeater {
        model: burst.bit === "" ? 0 : burst.bits

        Art {
            required property int index
            readonly property real angle: index * 2.4
            readonly property real distance: burst.pitch * burst.reachCells * burst.spread * (0.6 + index % 3 * 0.2)

            x: Math.cos(angle) * distance - width / 2
            y: Math.sin(angle) * distance - height / 2 + burst.pitch * burst.progress * burst.progress * 0.5
            width: burst.pitch * 0.36
            height: width
            rotation: index * 50 + burst.progress * 160
            name: "wordmonger/" + burst.bit
        }
    }
}
