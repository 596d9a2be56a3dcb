import QtQuick
import Parlor.Kit

// Holds an option that takes effect at once, and leaves the board in view.
Dialog {
    id: dialog

    aside: true
    buttons: Button {
        objectName: "done"
        text: qsTr("done")
        primary: true
        focus: true
        onClicked: dialog.close()
    }
}
