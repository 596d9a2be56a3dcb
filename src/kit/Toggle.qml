import QtQuick
import QtQuick.Layouts

// An on-or-off option. It shows `on`, and leaves changing it to whoever handles `clicked`.
Pressable {
    id: control

    property bool on: false

    horizontalPadding: Tokens.gap
    Layout.fillWidth: true
    Layout.leftMargin: -leftPadding
    Layout.rightMargin: -rightPadding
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
            text: control.text
            color: Tokens.text
            Accessible.ignored: true
        }
        Caption {
            text: control.on ? qsTr("on") : qsTr("off")
            Accessible.ignored: true
        }
        Rectangle {
            implicitWidth: Tokens.dp(48)
            implicitHeight: Tokens.dp(18)
            color: control.on ? Tokens.accentFill : Tokens.line

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                x: control.on ? parent.width - width : 0
                width: Tokens.dp(14)
                height: Tokens.dp(26)
                color: Tokens.text

                Behavior on x { Ease { duration: Tokens.quick } }
            }
        }
    }
}
