import QtQuick
import QtQuick.Layouts

// A large value over the name of what it measures. Figures in a row share it equally.
// It is not a layout, because nested in another one Qt 6.4 can keep a stale height for the wrapped name.
Column {
    property alias value: valueText.text
    property alias name: nameText.text
    property alias color: valueText.color
    property alias size: valueText.font.pixelSize

    spacing: -Tokens.hairline
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    // A column takes no account of children without a width.
    Layout.minimumWidth: Tokens.target
    Layout.alignment: Qt.AlignTop
    Accessible.role: Accessible.StaticText
    Accessible.name: name + ", " + value

    Heading {
        id: valueText

        font.pixelSize: Tokens.headlineSize
        width: parent.width
        Accessible.ignored: true
    }
    Caption {
        id: nameText

        wrapMode: Text.Wrap
        width: parent.width
        Accessible.ignored: true
    }
}
