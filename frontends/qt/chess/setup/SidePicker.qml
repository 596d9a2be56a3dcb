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
    Choice { control: picker.view.either; visible: picker.view.either.present }

    component Side: Choice {
        id: choice

        property color square

        padding: Tokens.compact ? Tokens.tight : Tokens.gap
        horizontalPadding: padding

        contentItem: Row {
            spacing: choice.padding

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: Tokens.dp(Tokens.compact ? 24 : 32)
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
