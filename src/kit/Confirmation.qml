import QtQuick

// Asks before something that cannot be taken back.
Dialog {
    id: dialog

    // The words on the button that goes ahead.
    property string action

    signal confirmed

    buttons: [
        Button {
            objectName: "confirm"
            text: dialog.action
            primary: true
            focus: true
            onClicked: {
                dialog.close()
                dialog.confirmed()
            }
        },
        Button {
            objectName: "cancel"
            text: qsTr("cancel")
            onClicked: dialog.cancel()
        }
    ]
}
