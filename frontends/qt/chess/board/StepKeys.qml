import QtQuick
import Parlor.Host
import Parlor.Views

// A focus scope in which Left, Right, Home and End step through a game, unless they are for a text field.
FocusScope {
    property bool active: true

    anchors.fill: parent
    focus: true
    Keys.onPressed: event => {
        const place = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Home, Qt.Key_End].indexOf(event.key)
        event.accepted = active && place >= 0
        if (event.accepted && !(Window.activeFocusItem as TextInput))
            App.pressKey("steps", [KeyName.Left, KeyName.Right, KeyName.Home, KeyName.End][place])
    }
}
