import QtQuick
import QtQuick.Layouts
import Parlor.Views

Item {
    id: block

    required property ToggleBlockView view

    implicitHeight: toggle.implicitHeight

    Pressable {
        id: toggle

        readonly property bool on: control.chosen

        control: block.view.control
        horizontalPadding: Tokens.gap
        x: -leftPadding
        width: block.width + leftPadding + rightPadding
        // Qt 6.4 takes the role from `checkable`, whatever `Accessible.role` says.
        checkable: true
        checked: on
        onToggled: checked = Qt.binding(() => on)
        Accessible.role: Accessible.CheckBox
        Accessible.checkable: true
        Accessible.checked: on
        Accessible.onToggleAction: clicked()

        contentItem: RowLayout {
            spacing: Tokens.gap

            Paragraph {
                text: toggle.text
                color: Tokens.text
                Accessible.ignored: true
            }
            Caption {
                text: block.view.state
                Accessible.ignored: true
            }
            Rectangle {
                implicitWidth: Tokens.dp(48)
                implicitHeight: Tokens.dp(18)
                color: toggle.on ? Tokens.accentFill : Tokens.line

                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    x: toggle.on ? parent.width - width : 0
                    width: Tokens.dp(14)
                    height: Tokens.dp(26)
                    color: Tokens.text

                    Behavior on x { Ease { duration: Tokens.quick } }
                }
            }
        }
    }
}
