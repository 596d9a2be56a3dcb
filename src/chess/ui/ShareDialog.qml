import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// Copies or saves a game for other chess programs, and says how that went.
Dialog {
    id: dialog

    required property GameExport sharing
    property string outcome
    property bool failed: false

    function report(words: string, failure: bool): void {
        outcome = words
        failed = failure
        Feedback.announce(words)
    }

    title: qsTr("share")
    onAboutToShow: report("", false)
    buttons: Button {
        objectName: "cancel"
        text: qsTr("done")
        primary: true
        onClicked: dialog.cancel()
    }

    Button {
        objectName: "copyPgn"
        text: qsTr("copy the game (PGN)")
        focus: true
        Layout.fillWidth: true
        onClicked: {
            dialog.sharing.copyPgn()
            dialog.report(qsTr("The game is on the clipboard."), false)
        }
    }
    Button {
        objectName: "copyFen"
        text: qsTr("copy the position (FEN)")
        Layout.fillWidth: true
        onClicked: {
            dialog.sharing.copyFen()
            dialog.report(qsTr("The position is on the clipboard."), false)
        }
    }
    Button {
        objectName: "savePgn"
        text: qsTr("save as a PGN file")
        Layout.fillWidth: true
        onClicked: {
            file.suggestion = dialog.sharing.suggestedName()
            file.open()
        }
    }
    Paragraph {
        visible: text !== ""
        text: dialog.outcome
        color: dialog.failed ? Tokens.rose : Tokens.green
        Accessible.role: Accessible.AlertMessage
    }
    FileDialog {
        id: file

        title: qsTr("save as")
        suffix: "pgn"
        onChosen: path => {
            const error = dialog.sharing.savePgn(path)
            dialog.report(error === "" ? qsTr("Saved as %1").arg(path) : qsTr("The file could not be saved: %1").arg(error), error !== "")
        }
    }
}
