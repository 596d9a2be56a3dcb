import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A line of typed text. `placeholderText` also names it for screen readers.
T.TextField {
    id: control

    implicitHeight: Tokens.target
    leftPadding: Tokens.dp(12)
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Tokens.text
    selectionColor: Tokens.accentFill
    selectedTextColor: Tokens.accentInk
    selectByMouse: true
    font.family: Tokens.family
    font.pixelSize: Tokens.bodySize
    Layout.fillWidth: true
    Accessible.name: placeholderText

    background: Rectangle {
        color: Tokens.raised

        Label {
            x: control.leftPadding
            width: parent.width - 2 * x
            anchors.verticalCenter: parent.verticalCenter
            visible: control.length === 0 && control.preeditText === ""
            text: control.placeholderText
            color: Tokens.secondaryText
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: Tokens.hairline
            color: control.activeFocus ? Tokens.accent : Tokens.line
        }
    }

    FocusRing {}
}
