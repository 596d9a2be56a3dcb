import QtQuick
import QtQuick.Layouts

// A large value over the name of what it measures. Figures in a row share it equally.
ColumnLayout {
    property alias value: valueText.text
    property alias name: nameText.text
    property alias color: valueText.color
    property alias size: valueText.font.pixelSize

    spacing: -Tokens.hairline
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop
    Accessible.role: Accessible.StaticText
    Accessible.name: name + ", " + value

    Heading {
        id: valueText

        font.pixelSize: Tokens.headlineSize
        Layout.fillWidth: true
        Accessible.ignored: true
    }
    Caption {
        id: nameText

        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Accessible.ignored: true
    }
}
