pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One of the castle's nine: its portrait, over its rating and, if there is room, its name.
Choice {
    id: choice

    required property PortraitChoiceView item
    required property bool named
    readonly property int stripHeight: Tokens.dp(Tokens.compact ? 16 : 22)
    readonly property color ink: chosen ? Tokens.ink : Tokens.text

    height: Math.round(width * (named ? 0.75 : 1)) + stripHeight
    control: item.control
    fill: chosen ? Tokens.accent : Tokens.raised
    padding: 0
    horizontalPadding: 0

    contentItem: Item {
        Item {
            anchors.fill: parent
            anchors.margins: choice.chosen ? Tokens.dp(3) : 0
            anchors.bottomMargin: choice.stripHeight
            clip: true

            Art {
                anchors.centerIn: parent
                width: choice.width
                height: width
                name: choice.control.icon
            }
            Rectangle {
                visible: choice.item.trophy !== ""
                width: choice.stripHeight
                height: width
                color: Tokens.backing

                Art {
                    anchors.fill: parent
                    anchors.margins: Tokens.hairline
                    name: choice.item.trophy
                }
            }
        }
        RowLayout {
            x: Tokens.tight
            y: parent.height - height
            z: 1
            width: parent.width - 2 * x
            height: choice.stripHeight
            spacing: Tokens.hairline

            Small {
                visible: choice.named
                text: choice.text
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Tokens.dp(9)
                Layout.fillWidth: true
            }
            Small {
                text: choice.item.rating
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: !choice.named
            }
        }
    }

    component Small: Caption {
        color: choice.ink
        font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 12)
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
