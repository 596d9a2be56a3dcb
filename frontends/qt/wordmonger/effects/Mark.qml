import QtQuick
import Parlor.Kit

// An outline that lingers on a cell to show where something happened. It needs no motion.
Rectangle {
    id: mark

    required property int pitch
    required property point cell
    required property color tint

    x: cell.x * pitch
    y: cell.y * pitch
    width: pitch
    height: pitch
    color: Tokens.clear
    border.color: tint
    border.width: Math.max(3, width / 14)

    NumberAnimation on opacity {
        to: 0
        duration: Tokens.glance * 1.5
        easing.type: Easing.InQuart
        onFinished: mark.destroy()
    }
}
