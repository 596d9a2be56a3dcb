pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

EvenGrid {
    id: grid

    required property ThemeGridView view

    columns: 3

    Repeater {
        model: grid.view.tiles

        ThemeTile {
            required property ThemeTileView item

            width: grid.cellWidth
            view: item
        }
    }
}
