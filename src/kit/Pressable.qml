import QtQuick
import QtQuick.Templates as T

// What every button shares: hover and press feedback, focus, and the Enter key.
T.AbstractButton {
    id: control

    property color fill: Tokens.clear

    implicitWidth: Math.max(Tokens.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Tokens.target, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    scale: down ? Math.max(0.94, 1 - Tokens.gap / width) : 1
    onClicked: Feedback.pressed()
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        color: control.hovered || control.down ? Qt.tint(control.fill, Tokens.hover) : control.fill
    }

    Behavior on scale { Ease { duration: Tokens.quick } }

    FocusRing {}
}
