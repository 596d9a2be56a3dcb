import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Item {
    id: block

    required property OptionLinkView view

    implicitHeight: link.implicitHeight

    Pressable {
        id: link

        control: block.view.control
        horizontalPadding: Tokens.gap
        x: -leftPadding
        width: block.width + leftPadding + rightPadding

        contentItem: RowLayout {
            spacing: Tokens.tight

            Label {
                text: link.text
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Label {
                objectName: link.objectName + "Choice"
                text: block.view.value
                color: Tokens.toned(block.view.tone, Tokens.secondaryText)
                Accessible.ignored: true
            }
            Art {
                name: "icons/forward"
                Layout.preferredWidth: Tokens.leadSize
                Layout.preferredHeight: Tokens.leadSize
            }
        }
    }
}
