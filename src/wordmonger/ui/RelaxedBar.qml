import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// What a relaxed run has in place of the power meters.
ButtonRow {
    id: bar

    required property Run run

    signal used

    Button {
        objectName: "hint"
        text: qsTr("hint")
        onClicked: {
            bar.used()
            bar.run.askHint()
        }
    }
    Button {
        objectName: "endLevel"
        text: qsTr("end level")
        enabled: bar.run.readouts.mayEndLevel
        primary: enabled
        Accessible.description: qsTr("possible with 20 tiles or fewer")
        onClicked: {
            bar.used()
            bar.run.endLevel()
        }
    }
}
