import QtQuick
import Parlor.Kit
import Parlor.Views

ButtonRow {
    id: picker

    required property SidePickerView view
    readonly property BoardTheme theme: BoardTheme { metal: picker.view.metal }

    implicitHeight: white.implicitHeight

    Side {
        id: white

        control: picker.view.white
        square: picker.theme.dark
    }
    Side {
        control: picker.view.black
        square: picker.theme.light
    }

    component Side: Choice {
        id: choice

        property color square

        padding: Tokens.dp(Tokens.compact ? 8 : 12)

        contentItem: Row {
            spacing: choice.padding

            Rectangle {
                width: Tokens.dp(Tokens.compact ? 34 : 56)
                height: width
                color: choice.square

                Art {
                    anchors.fill: parent
                    name: choice.control.icon
                }
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: choice.text
                Accessible.ignored: true
            }
        }
    }
}
