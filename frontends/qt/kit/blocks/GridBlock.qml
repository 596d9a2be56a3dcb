pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Views

EvenGrid {
    id: block

    required property GridBlockView view

    columns: Tokens.wide && !Tokens.compact ? 2 : 1

    Repeater {
        model: block.view.blocks

        Drawn {
            required property View item

            width: block.cellWidth
            view: item
        }
    }
}
