import QtQuick
import Parlor.Kit
import Parlor.Views

Item {
    id: banner

    required property DateBannerView view

    implicitHeight: panel.height + (Tokens.compact ? 0 : Tokens.gap)

    Rectangle {
        id: panel

        width: banner.width
        height: Tokens.dp(Tokens.compact ? 76 : 140)
        color: Tokens.roseFill

        TileFace {
            id: leaf

            x: y
            y: Math.round(panel.height * 0.16)
            width: panel.height - 2 * y
            letter: banner.view.day
        }
        Column {
            x: leaf.width + 2 * leaf.x
            width: panel.width - x - Tokens.gap
            anchors.verticalCenter: parent.verticalCenter

            Heading {
                width: parent.width
                text: banner.view.weekday
                font.pixelSize: Tokens.headlineSize
            }
            Label {
                text: banner.view.month
                font.weight: Font.DemiBold
            }
        }
    }
}
