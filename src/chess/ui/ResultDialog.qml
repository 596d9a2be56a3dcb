import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Who won and why.
Dialog {
    id: dialog

    required property LiveMatch match
    readonly property Words words: Words {}

    signal reviewChosen
    signal sharingChosen
    signal leavingChosen

    title: match.winner === Chess.NoSide ? qsTr("draw")
         : match.twoPlayer ? words.wins(match.winner)
         : match.winner === match.player ? qsTr("you win") : qsTr("the computer wins")
    message: words.reason(match.ending, match.winner, match.movesPlayed)
    aside: true
    onAboutToShow: again.focus = true
    buttons: [
        Button {
            id: again

            objectName: "playAgain"
            text: qsTr("play again")
            primary: true
            onClicked: {
                dialog.close()
                dialog.match.restart()
            }
        },
        Button {
            objectName: "mainMenu"
            text: qsTr("menu")
            onClicked: {
                dialog.close()
                dialog.leavingChosen()
            }
        }
    ]

    Button {
        objectName: "review"
        visible: dialog.match.movesPlayed > 0
        text: qsTr("review the game")
        Layout.fillWidth: true
        onClicked: {
            dialog.close()
            dialog.reviewChosen()
        }
    }
    ButtonRow {
        Layout.fillWidth: true

        Button {
            objectName: "viewBoard"
            text: qsTr("board")
            Accessible.name: qsTr("look at the board")
            onClicked: dialog.cancel()
        }
        Button {
            objectName: "share"
            text: qsTr("share")
            onClicked: {
                dialog.close()
                dialog.sharingChosen()
            }
        }
    }
}
