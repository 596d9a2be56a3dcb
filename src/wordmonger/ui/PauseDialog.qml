import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

Dialog {
    id: dialog

    required property Run run

    signal left

    title: qsTr("paused")
    message: qsTr("Your run is saved. You can leave and carry on later.")
    onCancelled: run.play()
    buttons: [
        Button {
            objectName: "resume"
            text: qsTr("resume")
            primary: true
            focus: true
            onClicked: dialog.run.play()
        },
        Button {
            objectName: "leave"
            text: qsTr("menu")
            onClicked: dialog.left()
        }
    ]

    RowLayout {
        Figure {
            name: qsTr("score")
            value: qsTr("%L1").arg(dialog.run.tally.points)
        }
        Figure {
            name: qsTr("level")
            value: dialog.run.tally.level
        }
    }
}
