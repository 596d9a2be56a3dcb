import QtQuick
import Parlor.Kit

// A line of large text across a rule's picture.
Heading {
    property real row: 0

    y: Math.round(row * height)
    width: parent.width
    height: parent.width / 5
    color: Tokens.amber
    font.pixelSize: Math.max(1, Math.round(height * 0.62))
    horizontalAlignment: Text.AlignHCenter
    Accessible.ignored: true
}
