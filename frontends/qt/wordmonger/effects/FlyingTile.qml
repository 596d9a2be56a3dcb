import QtQuick
import Parlor.Kit

// A played tile: it waits its turn, flies to the score and is gone.
TileFace {
    id: tile

    required property point destination
    required property int order

    color: Tokens.roseFill
    edge: Tokens.selectedEdge
    ink: Tokens.text
    faintInk: Tokens.text

    SequentialAnimation {
        running: true
        onFinished: tile.destroy()

        Ease { target: tile; property: "scale"; to: 1.12; duration: Tokens.quick / 2 }
        PauseAnimation { duration: tile.order * Tokens.stagger * 2.5 }
        ParallelAnimation {
            NumberAnimation { target: tile; property: "x"; to: tile.destination.x - tile.width / 2; duration: Tokens.page; easing.type: Easing.InCubic }
            NumberAnimation { target: tile; property: "y"; to: tile.destination.y - tile.height / 2; duration: Tokens.page; easing.type: Easing.InOutQuad }
            NumberAnimation { target: tile; property: "scale"; to: 0.35; duration: Tokens.page }
            NumberAnimation { target: tile; property: "opacity"; to: 0; duration: Tokens.page; easing.type: Easing.InExpo }
        }
    }
}
