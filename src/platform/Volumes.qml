import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

// The "sound" section of an options page.
ColumnLayout {
    id: volumes

    required property Settings settings
    property bool headed: true

    spacing: Tokens.gap

    Section {
        visible: volumes.headed
        text: qsTr("sound")
    }
    Slider {
        objectName: "musicVolume"
        text: qsTr("music")
        value: volumes.settings.musicVolume
        onMoved: volumes.settings.musicVolume = Math.round(value)
    }
    Slider {
        objectName: "effectsVolume"
        text: qsTr("effects")
        value: volumes.settings.effectsVolume
        onMoved: volumes.settings.effectsVolume = Math.round(value)
    }
}
