import QtQuick
import Parlor.Kit

// A bomb behind a tile's letter. It pulses faster, and its edge burns down, as the fuse runs out.
Item {
    id: bomb

    required property int seconds
    required property real share
    required property bool warned
    required property bool burning
    required property bool glowing
    readonly property color heat: warned ? Tokens.rose : Tokens.amber
    // Heartbeats so far.
    property real beats: 0
    readonly property real swell: Math.pow(Math.sin(beats * Math.PI), 4)

    FrameAnimation {
        running: bomb.burning && bomb.visible && !Tokens.reducedMotion
        onTriggered: bomb.beats += frameTime * (3 - 2.3 * Math.sqrt(bomb.share))
    }
    Rectangle {
        anchors.fill: parent
        visible: bomb.glowing
        color: bomb.heat
        opacity: 0.75 + 0.25 * bomb.swell
    }
    // The picture's ball is off centre; this puts it behind the letter.
    Art {
        x: bomb.width * 0.5 - width * 0.43
        y: bomb.height * 0.49 - height * 0.61
        width: bomb.width * 1.16
        height: width
        scale: 1 + 0.07 * bomb.swell
        name: "wordmonger/bomb"
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width * bomb.share
        height: Math.max(2, Math.round(parent.height * 0.06))
        color: Tokens.text
    }
    Rectangle {
        x: bomb.width * 1.08 - width
        y: bomb.height * 1.06 - height
        z: 2
        width: count.font.pixelSize * 1.6
        height: count.font.pixelSize * 1.3
        color: Tokens.text

        Label {
            id: count

            anchors.centerIn: parent
            text: bomb.seconds
            color: Tokens.ink
            font.pixelSize: Math.max(10, Math.round(bomb.width * 0.24))
            font.weight: Font.Bold
            Accessible.ignored: true
        }
    }
}
