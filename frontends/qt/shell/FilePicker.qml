import QtQuick
import QtQuick.Dialogs
import Parlor.Host

// The platform's file dialog, or Qt's own where there is none.
FileDialog {
    required property url suggestion

    objectName: "filePicker"
    fileMode: String(suggestion) === "" ? FileDialog.OpenFile : FileDialog.SaveFile
    // Qt 6.4's own dialog never asks, so the application does. Its type description lacks the options.
    // qmllint disable type property
    options: FileDialog.DontConfirmOverwrite
    // qmllint enable type property
    onAccepted: {
        App.fileChosen(selectedFile)
        destroy()
    }
    onRejected: {
        App.fileChosen("")
        destroy()
    }
    Component.onCompleted: {
        if (fileMode === FileDialog.SaveFile)
            selectedFile = suggestion
        open()
    }
}
