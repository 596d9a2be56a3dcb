import QtQuick

// Outlines its parent while that has the keyboard. The dark inner line shows on light faces too.
Rectangle {
    objectName: "focusRing"
    anchors.fill: parent
    z: 10
    visible: Tokens.keyboardInUse && parent.activeFocus
    color: Tokens.clear
    border.color: Tokens.text
    border.width: Tokens.hairline

    Rectangle {
        anchors.fill: parent
        anchors.margins: Tokens.hairline
        color: Tokens.clear
        border.color: Tokens.ground
        border.width: Tokens.hairline
    }
}
