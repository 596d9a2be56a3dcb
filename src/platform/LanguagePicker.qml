pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

// The "language" section of an options page. Each language has its own name for itself.
ColumnLayout {
    id: picker

    required property Settings settings

    spacing: Tokens.gap

    Section {
        text: qsTr("language")
    }
    GridLayout {
        columns: 2
        rowSpacing: Tokens.gap
        columnSpacing: Tokens.gap

        Option { code: ""; text: qsTr("system", "the system's language") }
        Option { code: "en"; text: "English" }
        Option { code: "es"; text: "Español" }
        Option { code: "fr"; text: "Français" }
    }

    component Option: Choice {
        required property string code

        objectName: "language-" + (code || "system")
        chosen: picker.settings.language === code
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        onClicked: picker.settings.language = code
    }
}
