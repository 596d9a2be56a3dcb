import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

Dialog {
    id: dialog

    required property Run run

    signal left
    signal again

    title: qsTr("game over")
    onCancelled: left()
    buttons: [
        Button {
            objectName: "again"
            text: qsTr("play again")
            primary: true
            focus: true
            onClicked: dialog.again()
        },
        Button {
            objectName: "leave"
            text: qsTr("menu")
            onClicked: dialog.left()
        }
    ]

    Figure {
        objectName: "finalScore"
        name: qsTr("score")
        value: qsTr("%L1").arg(dialog.run.tally.points)
        size: Tokens.figureSize
        color: Tokens.rose
    }
    GridLayout {
        columns: 2
        rowSpacing: Tokens.gap

        Figure {
            name: qsTr("level")
            value: dialog.run.tally.level
        }
        Figure {
            name: qsTr("word power")
            value: Format.tenths(dialog.run.readouts.wordPower)
        }
        Figure {
            name: qsTr("best word · %L1").arg(dialog.run.tally.bestPoints)
            value: dialog.run.tally.bestWord || "–"
        }
        Figure {
            name: qsTr("longest word")
            value: dialog.run.tally.longestWord || "–"
        }
    }
}
