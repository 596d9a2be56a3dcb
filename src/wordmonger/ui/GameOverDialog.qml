import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

Dialog {
    id: dialog

    required property Run run
    required property Scores scores
    property bool repeatable: true

    signal left
    signal again
    signal recapWanted
    signal scoresWanted

    title: run.readouts.exploded ? qsTr("game over") : qsTr("well played")
    onCancelled: left()
    onAboutToShow: scores.lastRunPlaced ? nameField.offer(scores.latestName) : (repeatable ? againButton : leaveButton).forceActiveFocus()
    buttons: [
        Button {
            id: againButton

            objectName: "again"
            visible: dialog.repeatable
            text: Tokens.wide ? qsTr("play again") : qsTr("again")
            primary: true
            onClicked: dialog.again()
        },
        Button {
            id: scoresButton

            objectName: "scores"
            text: qsTr("scores")
            onClicked: dialog.scoresWanted()
        },
        Button {
            id: leaveButton

            objectName: "leave"
            text: dialog.repeatable ? qsTr("menu") : qsTr("result")
            primary: !dialog.repeatable
            onClicked: dialog.left()
        }
    ]

    RowLayout {
        Figure {
            objectName: "finalScore"
            name: qsTr("score")
            value: qsTr("%L1").arg(dialog.run.tally.points)
            size: Tokens.figureSize
            color: Tokens.rose
        }
        Button {
            objectName: "recap"
            text: qsTr("recap")
            horizontalPadding: Tokens.margin
            onClicked: dialog.recapWanted()
        }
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
    RowLayout {
        visible: dialog.scores.lastRunPlaced
        spacing: Tokens.gap

        Rank {
            visible: metal !== ""
            rank: dialog.scores.latestRank
        }
        Paragraph {
            text: dialog.scores.latestRank === 1 ? qsTr("a new high score!")
                                                 : qsTr("number %L1 in the top ten").arg(dialog.scores.latestRank)
            color: Tokens.amber
            font.weight: Font.DemiBold
        }
    }
    // Each edit is kept at once, so that every way out of the dialog keeps the name.
    NameField {
        id: nameField

        visible: dialog.scores.lastRunPlaced
        onEdited: name => dialog.scores.rename(name)
        onAccepted: scoresButton.forceActiveFocus(Qt.TabFocusReason)
    }
}
