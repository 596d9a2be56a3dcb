pragma ComponentBehavior: Bound

import QtQuick
import Parlor.Kit
import Parlor.Views

// What a tap on the editor's board does: a row for each colour, and a tool at the end of each.
EvenGrid {
    id: block

    required property PiecePaletteView view

    columns: 7
    columnSpacing: Tokens.hairline
    rowSpacing: Tokens.hairline
    Accessible.role: Accessible.Grouping
    Accessible.name: view.label

    Repeater {
        model: block.view.options

        Choice {
            id: option

            required property ControlView item

            control: item
            width: block.cellWidth
            height: Tokens.dp(Tokens.compact ? 34 : 46)
            fill: chosen ? Tokens.selectedSquare : Tokens.woodLight

            contentItem: Item {
                Art {
                    anchors.centerIn: parent
                    width: option.item.icon.startsWith("icons/") ? Tokens.icon : option.height - Tokens.tight
                    height: width
                    name: option.item.icon
                }
            }
        }
    }
}
