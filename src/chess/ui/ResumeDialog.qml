import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Shows the game in progress, and asks whether to go on with it.
Dialog {
    id: dialog

    required property SavedMatch saved
    property string summary

    signal resumeChosen
    signal newGameChosen

    title: qsTr("game in progress")
    onAboutToShow: resume.focus = true
    buttons: [
        Button {
            id: resume

            objectName: "resume"
            text: qsTr("resume")
            primary: true
            onClicked: {
                dialog.close()
                dialog.resumeChosen()
            }
        },
        Button {
            objectName: "newGame"
            text: qsTr("new game")
            onClicked: {
                dialog.close()
                dialog.newGameChosen()
            }
        },
        Button {
            objectName: "cancel"
            text: qsTr("cancel")
            onClicked: dialog.cancel()
        }
    ]

    Section {
        text: dialog.summary
        Layout.topMargin: 0
    }
    Board {
        model: dialog.saved.board
        squareSize: Math.floor(Math.min(dialog.width - 2 * dialog.inset, Tokens.windowHeight * 0.47) / 8)
        flipped: dialog.saved.player === Chess.Black
        coordinates: false
        explorable: false
        Layout.alignment: Qt.AlignHCenter
    }
    Paragraph {
        text: qsTr("A new game replaces this one.")
    }
}
