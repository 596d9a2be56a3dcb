import QtQuick
import Parlor.Kit
import Parlor.Views

Column {
    id: sheet

    required property DatedBlocksView view

    spacing: Tokens.compact ? Tokens.gap : Tokens.margin

    Rectangle {
        id: panel

        width: sheet.width
        height: Tokens.dp(Tokens.compact ? 76 : 140)
        color: Tokens.roseFill

        TileFace {
            id: leaf

            x: y
            y: Math.round(panel.height * 0.16)
            width: panel.height - 2 * y
            letter: sheet.view.day
        }
        Column {
            x: leaf.width + 2 * leaf.x
            width: panel.width - x - Tokens.gap
            anchors.verticalCenter: parent.verticalCenter

            Heading {
                width: parent.width
                text: sheet.view.weekday
                font.pixelSize: Tokens.headlineSize
            }
            Label {
                text: sheet.view.month
                font.weight: Font.DemiBold
            }
        }
    }
    Blocks {
        width: sheet.width
        spacing: sheet.spacing
        of: sheet.view.blocks
    }
}
