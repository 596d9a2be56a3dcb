import QtQuick

// One of several options, of which one is `chosen`. Choosing is left to whoever handles `clicked`.
Button {
    id: control

    property bool chosen: false

    fill: chosen ? Tokens.line : Tokens.panel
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
        visible: control.chosen
        color: Tokens.accent
    }
}
