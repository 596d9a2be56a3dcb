import QtQuick
import Parlor.Chess
import Parlor.Kit

// To the start, one move back, one move on, to the end. Holding a step repeats it.
ButtonRow {
    id: stepper

    required property GameViewer viewer

    spacing: Tokens.dp(Tokens.compact ? 4 : 6)

    Step { glyph: "first"; text: qsTr("start"); onClicked: stepper.viewer.goTo(0) }
    Step { glyph: "back"; text: qsTr("previous move"); autoRepeat: true; onClicked: stepper.viewer.goTo(stepper.viewer.ply - 1) }
    Step { glyph: "forward"; text: qsTr("next move"); focus: stepper.viewer.plies > 0; autoRepeat: true; onClicked: stepper.viewer.goTo(stepper.viewer.ply + 1) }
    Step { glyph: "last"; text: qsTr("end"); onClicked: stepper.viewer.goTo(stepper.viewer.plies) }

    component Step: IconButton {
        objectName: glyph + "Step"
        fill: Tokens.raised
    }
}
