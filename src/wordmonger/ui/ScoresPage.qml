pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

ListPage {
    id: page

    required property WordMonger game
    required property PlayMode mode
    readonly property Scores scores: mode.scores
    readonly property bool empty: scores.latestRank === 0

    objectName: "scoresPage"
    title: qsTr("scores")
    passage: scroller
    spacing: Tokens.hairline
    footer: Button {
        objectName: page.empty ? "toMenu" : "changeName"
        text: page.empty ? qsTr("back to the menu") : qsTr("change name")
        focus: true
        onClicked: page.empty ? page.close() : nameDialog.open()
    }

    ButtonRow {
        spacing: Tokens.hairline
        Layout.fillWidth: true
        Layout.bottomMargin: Tokens.gap

        Tab { objectName: "classicScores"; text: qsTr("classic"); shows: page.game.classic }
        Tab { objectName: "dailyScores"; text: qsTr("daily"); shows: page.game.daily }
        Tab { objectName: "relaxedScores"; text: qsTr("relaxed"); shows: page.game.relaxed }
    }
    // Waits for the rows to be laid out.
    Timer {
        running: !page.empty
        interval: Tokens.page
        onTriggered: page.scroller.reveal(rows.itemAt(page.scores.latestRank - 1))
    }
    Paragraph {
        visible: page.scores.loadError !== ""
        text: qsTr("Your earlier scores could not be read, and have been set aside: %1").arg(page.scores.loadError)
        color: Tokens.amber
        font.pixelSize: Tokens.captionSize
        Layout.bottomMargin: Tokens.gap
    }
    ColumnLayout {
        visible: page.empty
        spacing: Tokens.gap
        Layout.topMargin: page.height * 0.12

        Rank {
            rank: 1
            implicitWidth: Tokens.displaySize * 2
            Layout.alignment: Qt.AlignHCenter
        }
        Heading {
            text: qsTr("the crown is waiting")
            font.pixelSize: Tokens.headlineSize
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
        Paragraph {
            text: qsTr("Finish a run of this kind. Your ten best are kept here.")
            horizontalAlignment: Text.AlignHCenter
        }
    }
    LayoutRepeater {
        id: rows

        model: page.scores.entries

        ScoreRow {
            required property int index
            required property var modelData

            rank: index + 1
            entry: modelData
            latest: rank === page.scores.latestRank
        }
    }
    Dialog {
        id: nameDialog

        property string typed

        function keep(): void {
            page.scores.rename(typed)
            close()
        }

        title: qsTr("change name")
        message: qsTr("For your latest score, and the ones to come.")
        onAboutToShow: {
            typed = page.scores.latestName
            nameField.offer(typed)
        }
        buttons: [
            Button {
                objectName: "confirm"
                text: qsTr("save")
                primary: true
                onClicked: nameDialog.keep()
            },
            Button {
                objectName: "cancel"
                text: qsTr("cancel")
                onClicked: nameDialog.cancel()
            }
        ]

        NameField {
            id: nameField

            onEdited: name => nameDialog.typed = name
            onAccepted: nameDialog.keep()
        }
    }

    component Tab: Choice {
        required property PlayMode shows

        chosen: page.mode === shows
        onClicked: page.mode = shows
    }
}
