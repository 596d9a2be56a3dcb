import QtQuick

// One of several options, of which one is `chosen`. Choosing is left to whoever handles `clicked`.
Button {
    id: control

    property bool chosen: false

    fill: chosen ? Tokens.line : Tokens.panel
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
