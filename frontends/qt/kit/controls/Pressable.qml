import QtQuick
import QtQuick.Templates as T
import Parlor.Host
import Parlor.Views

// What every button shares: hover and press feedback, focus, and the Enter key. With a `control`, it takes its text
// and state from that, and tells the application when it is pressed.
T.AbstractButton {
    id: button

    property ControlView control: null
    // Unlike `enabled`, this does not follow the page when a dialog covers it.
    property bool usable: control?.enabled ?? true
    property color fill: Tokens.clear

    objectName: control?.key ?? ""
    text: (Tokens.wide ? "" : control?.shortLabel) || (control?.label ?? "")
    enabled: usable
    focus: control?.focused ?? false
    implicitWidth: Math.max(Tokens.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Tokens.target, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: usable ? 1 : 0.4
    scale: down ? Math.max(0.94, 1 - Tokens.gap / width) : 1
    onClicked: if (control && enabled) App.press(control.key)
    Accessible.role: Accessible.Button
    Accessible.name: control?.spoken || text
    Accessible.description: control?.detail ?? ""
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        color: button.hovered || button.down ? Qt.tint(button.fill, Tokens.hover) : button.fill
    }

    Behavior on scale { Ease { duration: Tokens.quick } }

    FocusRing {}
}
