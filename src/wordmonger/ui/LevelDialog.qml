import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

Dialog {
    id: dialog

    required property Run run

    signal left
    signal recapWanted

    title: qsTr("level %1 complete").arg(run.lastLevel.level)
    message: run.lastEnding === Run.Cleared ? qsTr("You cleared the board: %L1 extra points.").arg(1000)
        : run.lastEnding === Run.NoWords ? qsTr("The last tiles could spell nothing more.")
        : run.lastEnding === Run.Chosen ? "" : qsTr("The rush is over.")
    onCancelled: left()
    buttons: [
        Button {
            objectName: "nextLevel"
            text: qsTr("play level %1").arg(dialog.run.tally.level)
            primary: true
            focus: true
            onClicked: dialog.run.play()
        },
        Button {
            objectName: "recap"
            text: qsTr("recap")
            onClicked: dialog.recapWanted()
        }
    ]

    GridLayout {
        columns: 2
        rowSpacing: Tokens.gap

        Figure {
            name: qsTr("points")
            value: qsTr("+%L1").arg(dialog.run.lastLevel.points)
            color: Tokens.green
        }
        Figure {
            name: qsTr("time")
            value: Format.clock(dialog.run.lastLevel.seconds)
        }
        Figure {
            name: qsTr("words")
            value: dialog.run.lastLevel.words
        }
        Figure {
            name: qsTr("best word · %L1").arg(dialog.run.lastLevel.bestPoints)
            value: dialog.run.lastLevel.bestWord || "–"
        }
    }
}
