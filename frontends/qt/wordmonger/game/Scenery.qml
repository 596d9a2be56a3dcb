import QtQuick
import Parlor.Kit

// A place's picture, cropped about its centre and never stretched.
Item {
    id: scenery

    property alias name: picture.name
    property alias asynchronous: picture.asynchronous
    // How far down the horizon lies.
    required property real horizon
    // The picture is square, and has its horizon this far down.
    readonly property real horizonShare: 0.385

    clip: true

    Art {
        id: picture
        x: Math.round((scenery.width - width) / 2)
        y: Math.round(scenery.horizon - scenery.horizonShare * height)
        // In coarse steps, so that it is not drawn again for every small change.
        width: 64 * Math.ceil(Math.max(scenery.width, Math.min(2.3 * scenery.width, Tokens.dp(896)), scenery.horizon / scenery.horizonShare) / 64)
        height: width
    }
}
