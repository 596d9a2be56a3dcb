import QtQuick

// One of several options, of which one is `chosen`.
Button {
    id: button

    property bool chosen: control?.chosen ?? false

    fill: chosen ? Tokens.line : Tokens.raised
    // Qt 6.4 takes the role from `checkable`, whatever `Accessible.role` says.
    checkable: true
    checked: chosen
    onToggled: checked = Qt.binding(() => chosen)
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: Tokens.tight
        visible: button.chosen
        color: Tokens.accent
    }
}
