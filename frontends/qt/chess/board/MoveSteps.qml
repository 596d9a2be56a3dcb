import QtQuick
import Parlor.Kit
import Parlor.Views

// A line of moves between the buttons that step through it.
Rectangle {
    id: steps

    required property MoveStepsView view
    readonly property alias forward: forward

    implicitHeight: Tokens.dp(Tokens.compact ? 32 : 44)
    color: Tokens.panel

    Step {
        id: back
        control: steps.view.back
    }

    MoveStrip {
        x: back.width + Tokens.gap
        width: steps.width - 2 * x
        height: steps.height
        view: steps.view.moves
    }

    Step {
        id: forward
        x: steps.width - width
        control: steps.view.forward
    }

    component Step: IconButton {
        height: parent.height
        fill: Tokens.raised
        autoRepeat: true
    }
}
