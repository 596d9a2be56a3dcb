import QtQuick
import Parlor.Kit

// An outline that lingers on a cell to show where something happened. It needs no motion.
Rectangle {
    id: mark

    height: width
    color: Tokens.clear
    border.color: Tokens.violet
    border.width: Math.max(3, width / 14)

    NumberAnimation on opacity {
        to: 0
        duration: Tokens.glance * 1.5
        easing.type: Easing.InQuart
        onFinished: mark.destroy()
    }
}
