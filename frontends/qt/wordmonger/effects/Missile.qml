import QtQuick
import Parlor.Kit

// A picture that travels from one cell to another, says that it has arrived, and is gone.
Art {
    id: missile

    required property int pitch
    required property point from
    required property point to
    property real cells: 1
    property int duration: Tokens.page
    // Whether the picture, drawn pointing right, turns to point along its way.
    property bool aims: false
    property bool fades: false
    property real flown

    signal arrived

    x: (from.x + 0.5 + (to.x - from.x) * flown) * pitch - width / 2
    y: (from.y + 0.5 + (to.y - from.y) * flown) * pitch - height / 2
    width: cells * pitch
    height: width
    rotation: aims ? Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI : 0
    opacity: fades ? Math.min(1, 2 * (1 - flown)) : 1

    NumberAnimation on flown {
        to: 1
        duration: missile.duration
        easing.type: Easing.InSine
        onFinished: {
            missile.arrived()
            missile.destroy()
        }
    }
}
