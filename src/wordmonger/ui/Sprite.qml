import QtQuick
import Parlor.Kit

// A picture that travels from one point to another, says that it has arrived, and is gone.
Art {
    id: sprite

    required property point from
    required property point to
    property int duration: Tokens.page
    // Whether the picture, drawn pointing right, turns to point along its way.
    property bool aims: false
    property bool fades: false
    property real progress

    signal arrived

    x: from.x + (to.x - from.x) * progress - width / 2
    y: from.y + (to.y - from.y) * progress - height / 2
    height: width
    rotation: aims ? Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI : 0
    opacity: fades ? Math.min(1, 2 * (1 - progress)) : 1

    NumberAnimation on progress {
        to: 1
        duration: sprite.duration
        easing.type: Easing.InSine
        onFinished: {
            sprite.arrived()
            sprite.destroy()
        }
    }
}
