import QtQuick
import Parlor.Kit

// The hen, flapping along the top edge of the board so that she hides little of the letters.
Item {
    id: chicken

    required property int pitch
    // Her middle, in cells from the board's left edge; negative when she is away.
    required property real place
    readonly property bool wingsUp: Tokens.reducedMotion || Math.floor(place * 7) % 2 === 0

    x: Math.round((Tokens.reducedMotion ? Math.floor(place) + 0.5 : place) * pitch - width / 2)
    y: Math.round(pitch * (-0.32 + (Tokens.reducedMotion ? 0 : 0.05 * Math.sin(place * 11))))
    width: pitch * 0.9
    height: width
    visible: place >= 0
    opacity: Math.min(1, place * 4, (7 - place) * 4)
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("chicken")

    Art {
        anchors.fill: parent
        visible: chicken.wingsUp
        source: "art/chicken-1.svg"
    }
    Art {
        anchors.fill: parent
        visible: !chicken.wingsUp
        source: "art/chicken-2.svg"
    }
}
