import QtQuick
import Parlor.Host
import Parlor.Views

// A focus scope in which Left, Right, Home and End step through a game.
FocusScope {
    anchors.fill: parent
    focus: true
    Keys.onLeftPressed: App.pressKey("steps", KeyName.Left)
    Keys.onRightPressed: App.pressKey("steps", KeyName.Right)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            App.pressKey("steps", event.key === Qt.Key_Home ? KeyName.Home : KeyName.End)
    }
}
