import QtQuick
import Parlor.Kit

// A torch whose flame flickers as it comes on screen, then settles, so that a screen at rest costs nothing.
// Give it a height.
Item {
    id: torch

    // Where in the flicker it starts, so that two torches do not move as one.
    property real offset: 0
    // Never settles.
    property bool restless: false
    property real phase
    readonly property real angle: 2 * Math.PI * (phase + offset)

    implicitWidth: Math.round(height * 0.38)

    Art {
        id: flame

        width: torch.width
        height: Math.round(torch.height * 0.54)
        name: "chess/flame"
        transformOrigin: Item.Bottom
        rotation: 5 * Math.sin(2 * torch.angle) + 2 * Math.sin(5 * torch.angle)
        scale: 0.94 + 0.06 * Math.sin(3 * torch.angle) + 0.04 * Math.sin(7 * torch.angle)
    }
    Art {
        y: torch.height - height
        width: torch.width
        height: flame.height
        name: "chess/torch"
    }
    NumberAnimation on phase {
        from: 0
        to: 1
        duration: Tokens.glance
        loops: torch.restless ? Animation.Infinite : 2
        running: torch.visible && !Tokens.reducedMotion
    }
}
