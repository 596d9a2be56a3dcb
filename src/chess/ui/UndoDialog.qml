import QtQuick
import Parlor.Chess
import Parlor.Kit

// Asks before taking moves back; two players choose how many.
Dialog {
    id: dialog

    required property LiveMatch match
    readonly property bool offersBoth: match.canUndoOne && match.canUndoTwo

    function undo(plies: int): void {
        match.undo(plies)
        close()
    }

    title: qsTr("undo?")
    message: offersBoth ? qsTr("Take back the last move, or the last move of each side.")
           : match.canUndoTwo ? qsTr("This takes back your last move and the computer’s reply.")
           : qsTr("This takes back the last move.")
    aside: true
    onAboutToShow: confirm.focus = true
    buttons: [
        Button {
            id: confirm

            objectName: "confirm"
            text: dialog.offersBoth ? qsTr("one move") : qsTr("undo")
            primary: true
            onClicked: dialog.undo(dialog.match.canUndoOne ? 1 : 2)
        },
        Button {
            objectName: "undoTwo"
            visible: dialog.offersBoth
            text: qsTr("two moves")
            onClicked: dialog.undo(2)
        },
        Button {
            objectName: "cancel"
            text: qsTr("cancel")
            onClicked: dialog.cancel()
        }
    ]
}
