import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

// The two themes, side by side.
ButtonRow {
    id: picker

    required property Settings settings

    implicitHeight: wood.implicitHeight
    Layout.fillWidth: true

    ThemeChoice {
        id: wood

        objectName: "wood"
        text: qsTr("wood")
        chosen: !picker.settings.metalBoard
        onClicked: picker.settings.metalBoard = false
    }
    ThemeChoice {
        objectName: "metal"
        text: qsTr("metal")
        metal: true
        chosen: picker.settings.metalBoard
        onClicked: picker.settings.metalBoard = true
    }
}
