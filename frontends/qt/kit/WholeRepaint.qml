import QtQuick

// Lies over many small things that move at once, and has them painted as one piece. Otherwise Qt's software
// renderer spends half of each frame on working out exactly which pixels have changed.
Rectangle {
    id: cover

    property bool wanted: false
    // For the things beneath. The renderer does not trace the outline of what is not quite opaque.
    readonly property real opacityBeneath: visible ? 0.9999 : 1

    visible: wanted && GraphicsInfo.api === GraphicsInfo.Software
    color: Tokens.clear
    // Too faint to see, but different in every frame.
    border.color: Qt.alpha(frames.currentFrame % 2 === 0 ? Tokens.ground : Tokens.panel, 1 / 255)

    FrameAnimation {
        id: frames

        running: cover.visible
    }
}
