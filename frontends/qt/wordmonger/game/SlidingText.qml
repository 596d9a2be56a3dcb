import QtQuick
import Parlor.Kit

// A readout whose new text slides in from the side.
Label {
    id: label

    transform: Translate { id: shift }
    onTextChanged: arrival.restart()

    ParallelAnimation {
        id: arrival

        Ease { target: shift; property: "x"; from: Tokens.target; to: 0; duration: Tokens.page }
        Ease { target: label; property: "opacity"; from: 0; to: 1; duration: Tokens.page }
    }
}
