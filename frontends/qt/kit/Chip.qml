import QtQuick

// A word on a small block of colour.
Rectangle {
    property alias text: label.text
    property alias ink: label.color

    implicitWidth: label.implicitWidth + 2 * Tokens.dp(Tokens.compact ? 6 : 12)
    implicitHeight: label.implicitHeight + Tokens.gap
    color: Tokens.raised

    Caption {
        id: label

        anchors.centerIn: parent
        color: Tokens.text
        font.weight: Font.DemiBold
    }
}
